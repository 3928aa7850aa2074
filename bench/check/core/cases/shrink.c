#include "check/core/cases/shrink.h"

#include "check/core/cases/spelling.h"

enum { MAX_TRIES = 400 };

typedef struct {
    const puzzle *best;
    const problem *rules;
    failure_test *still_fails;
    void *data;
    size_t tries;
} shrinking;

static bool try_candidate(shrinking *job, puzzle *candidate) {
    bool better = job->tries < MAX_TRIES &&
                  is_legal(job->rules, in_promised_order(job->rules, candidate)) &&
                  (job->tries++, job->still_fails(candidate, job->data));
    if (better)
        job->best = candidate;
    return better;
}

/* Halves first, then quarters, and so on down to single words. */
static bool drop_words(shrinking *job) {
    bool dropped = false;
    for (size_t run = MAX(job->best->words->count / 2, 1); run > 0; run /= 2) {
        for (size_t at = 0; at + run <= job->best->words->count && job->tries < MAX_TRIES;) {
            puzzle *candidate = puzzle_copy(job->best);
            vector_remove(candidate->words, at, run);
            if (try_candidate(job, candidate))
                dropped = true;
            else
                at += run;
        }
    }
    return dropped;
}

/* Takes one step along the list: the beginning, or the target, becomes a neighbor of it. */
static bool move_an_end(shrinking *job) {
    for (size_t i = 0; i < 2 * (size_t)job->best->words->count && job->tries < MAX_TRIES; i++) {
        bool moves_target = i % 2;
        const char *word = job->best->words->items[i / 2];
        if (!one_step_apart(&job->rules->step, word,
                            moves_target ? job->best->target : job->best->begin))
            continue;
        puzzle *candidate = puzzle_copy(job->best);
        char **end = moves_target ? &candidate->target : &candidate->begin;
        bool drops_old_end = (moves_target || job->rules->unlisted_begin != IS_SEARCHED) &&
                             puzzle_lists(candidate, *end);
        vector_remove(candidate->words, drops_old_end ? text_place(candidate->words, *end) : i / 2,
                      1);
        *end = text_copy(word);
        if (try_candidate(job, candidate))
            return true;
    }
    return false;
}

static bool drop_positions(shrinking *job) {
    bool dropped = false;
    for (size_t p = letter_count(job->best->begin); p-- > 0;) {
        const puzzle *whole = job->best;
        puzzle *candidate = puzzle_of(whole->name, with_letter(whole->begin, p, ""),
                                      with_letter(whole->target, p, ""), NULL);
        for (size_t i = 0; i < whole->words->count; i++) /* some may now be the same */
            puzzle_add(candidate, with_letter(whole->words->items[i], p, ""));
        dropped = try_candidate(job, candidate) || dropped;
    }
    return dropped;
}

/* A course's dictionary is no legal list, so it is first cut to the words nearest the ladder. */
static bool leave_the_dictionary(shrinking *job) {
    const puzzle *whole = job->best;
    const vector *ladder = puzzle_ladder(job->rules, whole),
                 ends = {(void *[]){whole->begin, whole->target}, 2, 0};
    ladder = ladder ? ladder : &ends;
    puzzle *near = puzzle_of(whole->name, whole->begin, whole->target, NULL);
    for (size_t i = 0; i < ladder->count; i++)
        if (puzzle_lists(whole, ladder->items[i]))
            puzzle_add(near, ladder->items[i]);
    for (size_t from = 0;
         from < near->words->count && near->words->count < job->rules->list_size.most; from++)
        for (size_t i = 0;
             i < whole->words->count && near->words->count < job->rules->list_size.most; i++)
            if (one_step_apart(&job->rules->step, near->words->items[from], whole->words->items[i]))
                puzzle_add(near, whole->words->items[i]);
    return try_candidate(job, near);
}

const puzzle *shrink(const puzzle *input, const problem *rules, failure_test *still_fails,
                     void *data) {
    shrinking job = {input, rules, still_fails, data, 0};
    if (is_on_dictionary(rules, input) && !leave_the_dictionary(&job))
        return input;
    while (drop_words(&job) || move_an_end(&job) || drop_positions(&job))
        continue;
    for (size_t p = 0; p < letter_count(job.best->begin); p++)
        try_candidate(&job, renamed_at(job.best, p, rules->alphabet));
    return job.best;
}
