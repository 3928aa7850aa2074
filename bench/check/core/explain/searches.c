/* Experiments on the search. Each starts from a plain chain, which nearly any search gets right. */
#include "check/core/explain/experiments.h"

#include <math.h>

/* ---- The count ---- */

int measure_offset(laboratory *lab) {
    const observation *one = wants_number(lab->job->asked) ? probe_chain(lab, 2) : NULL;
    if (!one || !one->run.given.is_number)
        return 0;
    int right = number_for(lab->job->asked, 2);
    laboratory shifted = *lab;
    shifted.offset = (one->run.given.number == right + 1) - (one->run.given.number == right - 1);
    /* A letter that is never compared would also take one step off each of those chains. */
    return shifted.offset && passes_chains(&shifted, 1) &&
                   passes(&shifted, probe_words(lab, "aaaa aaab aaab", 1)) &&
                   passes(&shifted, probe_words(lab, "aaaa abba aaba abba", 2))
               ? shifted.offset
               : 0;
}

bool adds_one(const evidence *known, demonstration *shown) {
    return known->lab->offset == 1 && (shown->witness = probe_chain(known->lab, 2));
}

bool drops_one(const evidence *known, demonstration *shown) {
    return known->lab->offset == -1 && (shown->witness = probe_chain(known->lab, 2));
}

/* The driver then passes equal words as one and the same object. */
bool needs_shared_strings(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    const traits *language = &lab->job->solution->language;
    if (!language->strings_have_identity || language->whole_program)
        return false;
    for (int steps = 1; steps <= 3; steps++)
        if (!answers_wrongly(lab, shown->witness = probe_chain(lab, steps)))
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
            input->target = input->words->items[input->words->count - 1];
        }
        const observation *one = probe(lab, input, near ? 1 : steps);
        if (!one || one->run.kind != ANSWERED)
            return false;
        least[near] = MIN(least[near], one->run.nanoseconds);
    }
    return least[false] > 3 * least[true] + 20e3;
}

/* ---- The list ---- */

typedef puzzle *list_change(const laboratory *lab, const puzzle *input);

/* Does the change, which keeps the right answer, fix each of its small failures? */
static bool is_fixed_by(const evidence *known, list_change *change) {
    enum { AT_LEAST = 2, ENOUGH = 24 };
    size_t fixed = 0;
    for (size_t i = 0; i < known->wrong->count && fixed < ENOUGH; i++) {
        const observation *one = known->wrong->items[i];
        if (one->input->words->count > MODEL_MAX_WORDS)
            continue;
        puzzle *input = change(known->lab, one->input);
        const observation *after = probe(known->lab, input, one->steps);
        if (after && !passes(known->lab, after))
            return false;
        fixed += after != NULL;
    }
    return fixed >= AT_LEAST;
}

static puzzle *sorted(const laboratory *lab, const puzzle *input) {
    (void)lab;
    return in_order(puzzle_copy(input));
}

static puzzle *spaced_out(const laboratory *lab, const puzzle *input) {
    puzzle *spaced = puzzle_copy(input);
    for (size_t place = input->words->count; place-- > 1;)
        with_stranger(lab, spaced, place);
    return spaced;
}

static puzzle *lengthened(const laboratory *lab, const puzzle *input) {
    puzzle *longer = puzzle_copy(input);
    for (size_t i = 1; i < input->words->count; i++)
        with_stranger(lab, longer, i % 2 ? 0 : SIZE_MAX);
    return longer;
}

static puzzle *without_beginning(const laboratory *lab, const puzzle *input) {
    puzzle *without = puzzle_copy(input);
    size_t place = text_place(input->words, input->begin);
    if (place < input->words->count) {
        vector_remove(without->words, place, 1);
        with_stranger(lab, without, place);
    }
    return without;
}

/* In the first chain, the sorted list has the ladder backwards. */
bool needs_a_sorted_list(const evidence *known, demonstration *shown) {
    (void)shown;
    laboratory *lab = known->lab;
    return passes(lab,
                  probe(lab, in_order(spelled(lab, "bbbb aaaa bbbb bbba bbaa baaa aaaa")), 4)) &&
           is_fixed_by(known, sorted);
}

bool skips_after_a_neighbor(const evidence *known, demonstration *shown) {
    (void)shown;
    return passes_chains(known->lab, 1) && is_fixed_by(known, spaced_out) &&
           !is_fixed_by(known, lengthened);
}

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
    shown->witness = probe_words(known->lab, "aaaa bbbb bbbb bbba bbaa baaa", 4);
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
    for (size_t i = 0; i < COUNT_OF(chains) && letter_count(known->job->rules->alphabet) > 9; i++) {
        shown->witness = probe_words(known->lab, chains[i].repeated, chains[i].steps);
        if (answers_wrongly(known->lab, shown->witness) &&
            passes(known->lab, probe_words(known->lab, chains[i].distinct, chains[i].steps)))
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
    for (size_t i = 0; i < known->wrong->count; i++) {
        const puzzle *input = observation_at(known->wrong, i)->input;
        if (!puzzle_lists(input, input->begin))
            return false;
    }
    return is_fixed_by(known, without_beginning);
}

/* ---- Choices ---- */

bool only_moves_closer(const evidence *known, demonstration *shown) {
    shown->witness = probe_words(known->lab, "aaaa bbaa caaa cbaa bbaa", 3);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2);
}

bool never_changes_a_right_letter(const evidence *known, demonstration *shown) {
    shown->witness = probe_words(known->lab, "aaaa abba caaa cbaa cbba abba", 4);
    return answers_wrongly(known->lab, shown->witness) && passes_chains(known->lab, 2) &&
           passes(known->lab, probe_words(known->lab, "aaaa dbba caaa cbaa cbba dbba", 4));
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
        const observation *one = shown->witness = probe_words(lab, words, 4);
        if (answers_wrongly(lab, one) &&
            by_counting ==
                (wants_number(lab->job->asked) && (counts(lab, one, 5) || counts(lab, one, 6))))
            return passes_chains(lab, 2) &&
                   passes(lab, probe_words(lab, "aaaa bbbb aaab aabb abbb bbbb", 4));
    }
    return false;
}

/* A dead end costs two steps, there and back, but only beside the beginning. */
bool goes_back_through_the_beginning(const evidence *known, demonstration *shown) {
    laboratory *lab = known->lab;
    if (!errs_at_a_dead_end(lab, true, shown) || !counts(lab, shown->witness, 6))
        return false;
    return passes(lab, probe_words(lab, "aaaa bbbb baaa baab bbaa bbba bbbb", 4)) &&
           passes(lab, probe_words(lab, "aaaa bbbb baaa bbaa bbba bbbb baab", 4));
}

bool counts_a_dead_end(const evidence *known, demonstration *shown) {
    return errs_at_a_dead_end(known->lab, true, shown);
}

bool is_lost_at_a_dead_end(const evidence *known, demonstration *shown) {
    /* A ladder that is given, but is not one, says more by itself. */
    return errs_at_a_dead_end(known->lab, false, shown) &&
           (wants_number(known->job->asked) || shown->witness->run.given.says_none);
}

/* Each word of this ring lies on a ladder, so no branch of a search can fail. */
bool is_lost_and_takes_the_long_way(const evidence *known, demonstration *shown) {
    static const char *const rings[] = {"aaaa bbaa baaa aaba abba bbba bbaa",
                                        "aaaa bbaa aaba abba bbba baaa bbaa"};
    laboratory *lab = known->lab;
    for (size_t i = 0; i < COUNT_OF(rings); i++) {
        const observation *one = probe_words(lab, rings[i], 2);
        if (one && counts(lab, one, 4))
            return is_lost_at_a_dead_end(known, shown);
    }
    return false;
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
