#include "check/core/cases/shrink.h"

enum { MAX_TRIES = 400 };

typedef struct {
    puzzle *best;
    const problem *rules;
    failure_test *still_fails;
    void *data;
    size_t tries;
} shrinking;

static puzzle *copy_of(const puzzle *input) {
    return puzzle_of(input->name, input->begin, input->target, input->words);
}

static bool try_candidate(shrinking *job, puzzle *candidate) {
    bool better = job->tries < MAX_TRIES && is_legal(job->rules, candidate) &&
                  (job->tries++, job->still_fails(candidate, job->data));
    puzzle_free(better ? job->best : candidate);
    if (better)
        job->best = candidate;
    return better;
}

/* Halves first, then quarters, and so on down to single words. */
static bool drop_words(shrinking *job) {
    bool dropped = false;
    for (guint run = MAX(job->best->words->len / 2, 1); run > 0; run /= 2) {
        for (guint at = 0; at + run <= job->best->words->len && job->tries < MAX_TRIES;) {
            puzzle *candidate = copy_of(job->best);
            g_ptr_array_remove_range(candidate->words, at, run);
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
    for (size_t i = 0; i < 2 * (size_t)job->best->words->len && job->tries < MAX_TRIES; i++) {
        bool moves_target = i % 2;
        const char *word = job->best->words->pdata[i / 2];
        if (!one_step_apart(&job->rules->step, word,
                            moves_target ? job->best->target : job->best->begin))
            continue;
        puzzle *candidate = copy_of(job->best);
        guint old = (guint)i / 2;
        char **end = moves_target ? &candidate->target : &candidate->begin;
        if (moves_target || job->rules->unlisted_begin != IS_SEARCHED)
            g_ptr_array_find_with_equal_func(candidate->words, *end, g_str_equal, &old);
        g_free(*end);
        *end = g_strdup(word);
        g_ptr_array_remove_index(candidate->words, old);
        if (try_candidate(job, candidate))
            return true;
    }
    return false;
}

static bool drop_positions(shrinking *job) {
    bool dropped = false;
    for (size_t p = strlen(job->best->begin); p-- > 0;) {
        g_autoptr(puzzle) cut = copy_of(job->best);
        for (size_t i = 0; i < puzzle_word_count(cut); i++)
            if (p < strlen(puzzle_word(cut, i)))
                memmove(puzzle_word(cut, i) + p, puzzle_word(cut, i) + p + 1,
                        strlen(puzzle_word(cut, i) + p));
        puzzle *candidate = puzzle_of(cut->name, cut->begin, cut->target, NULL);
        for (size_t i = 0; i < cut->words->len; i++)
            puzzle_add(candidate, cut->words->pdata[i]); /* some may now be the same */
        dropped = try_candidate(job, candidate) || dropped;
    }
    return dropped;
}

/* At each position, swaps letters so that the beginning has an a, the next word a b, and so on. */
static void rename_letters(shrinking *job) {
    size_t texts = puzzle_word_count(job->best);
    for (size_t p = 0; p < strlen(job->best->begin); p++) {
        puzzle *candidate = copy_of(job->best);
        char renamed[128] = {0};
        const char *unused = job->rules->alphabet;
        for (size_t i = 0; i < texts; i++) {
            char *word = puzzle_word(candidate, (i + texts - 2) % texts);
            if (p >= strlen(word))
                continue;
            if (!renamed[(int)word[p]])
                renamed[(int)word[p]] = *unused++;
            word[p] = renamed[(int)word[p]];
        }
        try_candidate(job, candidate);
    }
}

/* A course's dictionary is no legal list, so it is first cut to the words nearest the ladder. */
static bool leave_the_dictionary(shrinking *job) {
    const puzzle *whole = job->best;
    g_auto(GStrv) ladder = puzzle_ladder(job->rules, whole);
    puzzle *near = puzzle_of(whole->name, whole->begin, whole->target, NULL);
    for (char **word = ladder ? ladder : (char *[]){whole->begin, whole->target, NULL}; *word;
         word++)
        if (puzzle_lists(whole, *word))
            puzzle_add(near, *word);
    for (size_t from = 0; from < near->words->len && near->words->len < job->rules->list_size.most;
         from++)
        for (size_t i = 0; i < whole->words->len && near->words->len < job->rules->list_size.most;
             i++)
            if (one_step_apart(&job->rules->step, near->words->pdata[from], whole->words->pdata[i]))
                puzzle_add(near, whole->words->pdata[i]);
    return try_candidate(job, near);
}

puzzle *shrink(const puzzle *input, const problem *rules, failure_test *still_fails, void *data) {
    shrinking job = {copy_of(input), rules, still_fails, data, 0};
    if (is_on_dictionary(rules, input) && !leave_the_dictionary(&job)) {
        puzzle_free(job.best);
        return puzzle_on_dictionary(rules, input->begin, input->target);
    }
    while (drop_words(&job) || move_an_end(&job) || drop_positions(&job))
        continue;
    rename_letters(&job);
    return job.best;
}
