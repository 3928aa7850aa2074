/* Experiments on the search. Each starts from a plain chain, which nearly any search gets right. */
#include "check/core/explain/experiments.h"

#include <math.h>

static const observation *chain(laboratory *lab, int steps) {
    return probe(lab, padded(lab, plain_chain(lab, steps, legal_length(lab, 4))), steps);
}

static const observation *ask(laboratory *lab, const char *words, int steps) {
    return probe(lab, padded(lab, spelled(lab, words)), steps);
}

static bool passes_chains(laboratory *lab, int fewest) {
    for (int steps = fewest; steps <= 4; steps++)
        if (!passes(lab, chain(lab, steps)))
            return false;
    return true;
}

/* ---- The count ---- */

int measure_offset(laboratory *lab) {
    const observation *one = wants_number(lab->job->asked) ? chain(lab, 2) : NULL;
    if (!one || !one->run.given.is_number)
        return 0;
    int right = number_for(lab->job->asked, 2);
    laboratory shifted = *lab;
    shifted.offset = (one->run.given.number == right + 1) - (one->run.given.number == right - 1);
    /* A letter that is never compared would also take one step off each of those chains. */
    return shifted.offset && passes_chains(&shifted, 1) &&
                   passes(&shifted, ask(lab, "aaaa aaab aaab", 1)) &&
                   passes(&shifted, ask(lab, "aaaa abba aaba abba", 2))
               ? shifted.offset
               : 0;
}

bool adds_one(const evidence *known, demonstration *shown) {
    return known->lab->offset == 1 && (shown->witness = chain(known->lab, 2));
}

bool drops_one(const evidence *known, demonstration *shown) {
    return known->lab->offset == -1 && (shown->witness = chain(known->lab, 2));
}

/* The driver then passes equal words as one and the same object. */
bool needs_shared_strings(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    const traits *language = &lab->job->solution->language;
    if (!language->strings_have_identity || language->whole_program)
        return false;
    for (int steps = 1; steps <= 3; steps++)
        if (!answers_wrongly(lab, shown->witness = chain(lab, steps)))
            return false;
    lab->modes |= SHARES_STRINGS;
    bool mended = passes_chains(lab, 1);
    lab->modes &= ~(unsigned)SHARES_STRINGS;
    return mended;
}

/* Its answers are all alike, but its time tells whether it notices the target. */
bool stops_sooner_when_near(const evidence *known, demonstration *shown) {
    (void)shown;
    laboratory *lab = known->lab;
    int steps = (int)MIN(lab->job->rules->list_size.most - 1, 200);
    double least[2] = {INFINITY, INFINITY};
    for (int round = 0; round < 20; round++) {
        bool near = round % 2;
        puzzle *input = plain_chain(lab, steps, legal_length(lab, 10));
        if (near) { /* at the same place in the list, in case it looks for the target first */
            vector_add(input->words, vector_remove(input->words, 0, 1));
            memcpy(input->target, input->words->items[input->words->count - 1],
                   strlen(input->target));
        }
        const observation *one = probe(lab, input, near ? 1 : steps);
        if (!one || one->run.kind != ANSWERED)
            return false;
        least[near] = MIN(least[near], one->run.nanoseconds);
    }
    return least[false] > 3 * least[true] + 20e3;
}

/* ---- The list ---- */

static bool skips_word_at(laboratory *lab, bool front, demonstration *shown) {
    for (int steps = 2; steps <= 3; steps++) {
        puzzle *input = plain_chain(lab, steps, legal_length(lab, 4));
        size_t other_end = front ? SIZE_MAX : 0;
        with_stranger(lab, with_stranger(lab, input, other_end), other_end);
        if (!answers_wrongly(lab, shown->witness = probe(lab, input, steps)))
            return false;
    }
    /* Some files take the last word for the target, and fail with a stranger there. */
    return passes_chains(lab, 2);
}

bool skips_first_word(const evidence *known, demonstration *shown) {
    return skips_word_at(known->lab, true, shown);
}

bool skips_last_word(const evidence *known, demonstration *shown) {
    return skips_word_at(known->lab, false, shown);
}

bool needs_the_list_in_order(const evidence *known, demonstration *shown) {
    shown->witness = ask(known->lab, "aaaa bbbb bbbb bbba bbaa baaa", 4);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2);
}

/* For a solution whose answers hide what it makes of one pair. Each chain is spelled in two ways.
 */
bool trips_on_repeated_letters(const evidence *known, demonstration *shown) {
    static const struct {
        const char *repeated, *distinct;
        int steps;
    } chains[] = {{"aaaa bbbb baaa bbaa bbba bbbb", "abcd efgh ebcd efcd efgd efgh", 4},
                  {"aaaa bbbb bbbb bbba bbaa baaa", "abcd efgh efgh efgd efcd ebcd", 4},
                  {"aaaa bbaa caaa cbaa bbaa", "abcd efcd ibcd ifcd efcd", 3}};
    for (size_t i = 0; i < COUNT_OF(chains) && strlen(known->job->rules->alphabet) > 9; i++) {
        shown->witness = ask(known->lab, chains[i].repeated, chains[i].steps);
        if (answers_wrongly(known->lab, shown->witness) &&
            passes(known->lab, ask(known->lab, chains[i].distinct, chains[i].steps)))
            return true;
    }
    return false;
}

/* The same words each time. Only the place of one that is next to no other differs. */
bool is_misled_by_a_stranger(const evidence *known, demonstration *shown) {
    const observation *at_end[2];
    for (size_t end = 0; end < 2; end++) {
        puzzle *input = plain_chain(known->lab, 1, legal_length(known->lab, 4));
        with_stranger(known->lab, input, end * SIZE_MAX);
        at_end[end] = probe(known->lab, with_stranger(known->lab, input, end * SIZE_MAX), 1);
    }
    shown->witness = at_end[passes(known->lab, at_end[0])];
    return answers_wrongly(known->lab, shown->witness) &&
           (passes(known->lab, at_end[0]) || passes(known->lab, at_end[1]));
}

bool trips_on_listed_beginning(const evidence *known, demonstration *shown) {
    (void)shown;
    size_t mended = 0;
    for (size_t i = 0; i < known->wrong->count; i++) {
        const observation *one = known->wrong->items[i];
        puzzle *input =
            puzzle_of("probe", one->input->begin, one->input->target, one->input->words);
        size_t place = text_place(input->words, input->begin);
        bool listed = place < input->words->count;
        if (listed) {
            vector_remove(input->words, place, 1);
            with_stranger(known->lab, input, place);
        }
        const observation *without = probe(known->lab, input, one->steps);
        if (!listed || (without && !passes(known->lab, without)))
            return false;
        mended += without != NULL;
    }
    return mended >= 2;
}

/* ---- Choices ---- */

bool only_moves_closer(const evidence *known, demonstration *shown) {
    shown->witness = ask(known->lab, "aaaa bbaa caaa cbaa bbaa", 3);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2);
}

bool never_changes_a_right_letter(const evidence *known, demonstration *shown) {
    shown->witness = ask(known->lab, "aaaa abba caaa cbaa cbba abba", 4);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2) &&
           passes(known->lab, ask(known->lab, "aaaa dbba caaa cbaa cbba dbba", 4));
}

/* A chain of four steps and a word that leads nowhere, so there is still one ladder. Counting that
 * word gives five or six; stopping there gives two at most, or what it says for no ladder. */
static bool errs_at_a_dead_end(laboratory *lab, bool by_counting, demonstration *shown) {
    static const char *const lists[] = {"aaab baaa bbaa bbba bbbb", "baaa bbaa bbba bbbb aaab",
                                        "aaac baaa bbaa bbba bbbb", "baaa baab bbaa bbba bbbb",
                                        "baaa bbaa bbba bbbb baab", "baaa aaab bbaa bbba bbbb",
                                        "baaa aaab aabb abbb bbbb", "aaab aabb abbb bbbb baaa"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        char *words = text_format("aaaa bbbb %s", lists[i]);
        const observation *one = shown->witness = ask(lab, words, 4);
        if (answers_wrongly(lab, one) &&
            by_counting ==
                (wants_number(lab->job->asked) && (counts(lab, one, 5) || counts(lab, one, 6))))
            return passes_chains(lab, 2) &&
                   passes(lab, ask(lab, "aaaa bbbb aaab aabb abbb bbbb", 4));
    }
    return false;
}

bool counts_a_dead_end(const evidence *known, demonstration *shown) {
    return errs_at_a_dead_end(known->lab, true, shown);
}

bool is_lost_at_a_dead_end(const evidence *known, demonstration *shown) {
    /* A ladder that is given, but is not one, says more by itself. */
    return errs_at_a_dead_end(known->lab, false, shown) &&
           (wants_number(known->job->asked) || shown->witness->run.given.says_none);
}

static bool has_a_cycle(const problem *rules, const puzzle *input) {
    puzzle *whole = puzzle_copy(input);
    puzzle_add(whole, whole->begin);
    reference *oracle = reference_new(whole->words, &rules->step);
    const int *steps = reference_distances(oracle, whole->begin);
    size_t words = 0, edges = 0;
    for (size_t i = 0; i < whole->words->count; i++) {
        words += steps[i] != NO_LADDER;
        for (size_t k = 0; k < i && steps[i] != NO_LADDER; k++)
            edges += one_step_apart(&rules->step, whole->words->items[i], whole->words->items[k]);
    }
    reference_free(oracle);
    return edges >= words;
}

bool errs_only_with_a_choice(const evidence *known, demonstration *shown) {
    (void)shown;
    size_t longer = 0;
    for (size_t i = 0; i < known->wrong->count; i++) {
        const observation *one = known->wrong->items[i];
        if (one->input->words->count > 50)
            continue;
        if (!has_a_cycle(known->job->rules, one->input))
            return false;
        int steps = one->steps + 1;
        while (steps <= (int)one->input->words->count && !counts(known->lab, one, steps))
            steps++;
        if (!counts(known->lab, one, steps))
            return false;
        longer++;
    }
    return longer >= 2 && passes_chains(known->lab, 1);
}

/* ---- How far it reaches ---- */

bool misses_one_step(const evidence *known, demonstration *shown) {
    shown->witness = chain(known->lab, 1);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2);
}

bool goes_one_step_only(const evidence *known, demonstration *shown) {
    for (int steps = 4; steps >= 2; steps--)
        if (!answers_wrongly(known->lab, shown->witness = chain(known->lab, steps)) ||
            !shown->witness->run.given.says_none)
            return false;
    return passes(known->lab, chain(known->lab, 1));
}

static const observation *long_chain(laboratory *lab, int steps, size_t strangers) {
    puzzle *input = plain_chain(lab, steps, legal_length(lab, 3));
    while (strangers-- > 0)
        with_stranger(lab, input, strangers % 2 ? SIZE_MAX : 0);
    return probe(lab, input, steps);
}

static int longest_chain(const laboratory *lab) {
    const problem *rules = lab->job->rules;
    return (int)MIN(rules->list_size.most - (rules->unlisted_begin != IS_SEARCHED), 60);
}

bool needs_a_spare_word(const evidence *known, demonstration *shown) {
    for (int steps = 6; steps >= 3; steps--) {
        shown->witness = long_chain(known->lab, steps, 0);
        if (!answers_wrongly(known->lab, shown->witness))
            return false;
        /* Whichever end the spare words are at. */
        for (size_t end = 0; end < 2; end++) {
            puzzle *input = plain_chain(known->lab, steps, legal_length(known->lab, 3));
            with_stranger(known->lab, input, end * SIZE_MAX);
            with_stranger(known->lab, input, end * SIZE_MAX);
            if (!passes(known->lab, probe(known->lab, input, steps)))
                return false;
        }
    }
    return true;
}

/* The list of the shorter chain is made as long as the other's, so the cap is not on the list. */
bool has_a_depth_cap(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    int steps = 1, most = longest_chain(lab);
    while (steps < most && passes(lab, long_chain(lab, steps, 2)))
        steps++;
    shown->number = steps - 1;
    shown->witness = long_chain(lab, steps, 2);
    if (steps <= 2 || steps >= most - 1 || !passes(lab, long_chain(lab, steps - 1, 3)))
        return false;
    for (; steps <= most; steps++)
        if (!answers_wrongly(lab, long_chain(lab, steps, 2)))
            return false;
    return true;
}

bool misses_only_the_longest(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    shown->number = longest_chain(lab);
    shown->witness = long_chain(lab, shown->number, 0);
    return answers_wrongly(lab, shown->witness) && shown->witness->run.given.says_none &&
           passes(lab, long_chain(lab, shown->number - 1, 1)) &&
           passes(lab, long_chain(lab, shown->number - 1, 0));
}

/* ---- Without an answer ---- */

static bool crashes(const observation *one) {
    return one && one->run.kind == CRASHED;
}

#define ISOLATED "aaaa bbbb bbbb"
#define CUT_OFF "aaaa bbbb baaa bbaa bbbb"

bool fails_when_cut_off(const evidence *known, demonstration *shown) {
    shown->witness = ask(known->lab, ISOLATED, NO_LADDER);
    if (!crashes(shown->witness))
        shown->witness = ask(known->lab, CUT_OFF, NO_LADDER);
    return crashes(shown->witness) && passes_chains(known->lab, 2);
}

bool fails_on_unlisted_target(const evidence *known, demonstration *shown) {
    shown->witness = ask(known->lab, "aaaa bbaa baaa", NO_LADDER);
    return crashes(shown->witness) && passes_chains(known->lab, 2);
}

/* Every list that it fails on is longer than all those that it answers, which are many. */
bool fails_on_long_lists(const evidence *known, demonstration *shown) {
    size_t fewest = SIZE_MAX, answered = 0;
    for (size_t i = 0; i < known->wrong->count; i++)
        fewest = MIN(fewest, ((const observation *)known->wrong->items[i])->input->words->count);
    for (size_t i = 0; i < known->all->count; i++) {
        const observation *one = known->all->items[i];
        if (one->run.kind == ANSWERED && one->input->words->count >= fewest)
            return false;
        answered += one->run.kind == ANSWERED;
    }
    shown->number = (int)fewest;
    return fewest > 10 && answered > 100 && known->wrong->count >= 2;
}

bool spins_with_nothing_to_search(const evidence *known, demonstration *shown) {
    (void)shown;
    return passes_chains(known->lab, 2) && never_ends(ask(known->lab, ISOLATED, NO_LADDER));
}

/* With one word to reach, it has nowhere to go back to unless the beginning is listed. */
static const observation *with_one_word_in_reach(laboratory *lab) {
    const observation *isolated = ask(lab, ISOLATED, NO_LADDER);
    return isolated && !never_ends(isolated) ? ask(lab, "aaaa bbbb baaa bbbb", NO_LADDER) : NULL;
}

bool goes_in_circles(const evidence *known, demonstration *shown) {
    (void)shown;
    const observation *one_way = with_one_word_in_reach(known->lab);
    bool lists_begin = known->job->rules->unlisted_begin != IS_SEARCHED;
    return one_way && (lists_begin || !never_ends(one_way)) &&
           never_ends(ask(known->lab, CUT_OFF, NO_LADDER));
}

bool returns_to_its_only_word(const evidence *known, demonstration *shown) {
    (void)shown;
    return never_ends(with_one_word_in_reach(known->lab));
}
