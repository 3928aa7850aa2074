/* Experiments on a solution that crashes, or never ends. */
#include "check/core/explain/experiments.h"

static bool crashes(const observation *one) {
    return one && one->run.kind == CRASHED;
}

#define ISOLATED "aaaa bbbb bbbb"
#define CUT_OFF "aaaa bbbb baaa bbaa bbbb"

/* A walk that cannot turn back gives the answers of a depth-first search, wherever it answers. */
bool stops_at_a_dead_end(const evidence *known, demonstration *shown) {
    (void)shown;
    const char *const lists[] = {"aaaa bbaa aaab baaa bbaa", "aaaa bbaa baaa bbaa aaab"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const observation *one = probe_words(known->lab, lists[i], 2);
        if (one && one->run.kind != ANSWERED)
            return passes_chains(known->lab, 2);
    }
    return false;
}

bool fails_when_cut_off(const evidence *known, demonstration *shown) {
    shown->witness = probe_words(known->lab, ISOLATED, NO_LADDER);
    if (!crashes(shown->witness))
        shown->witness = probe_words(known->lab, CUT_OFF, NO_LADDER);
    return crashes(shown->witness) && passes_chains(known->lab, 2);
}

bool fails_on_unlisted_target(const evidence *known, demonstration *shown) {
    shown->witness = probe_words(known->lab, "aaaa bbaa baaa", NO_LADDER);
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
    return passes_chains(known->lab, 2) && never_ends(probe_words(known->lab, ISOLATED, NO_LADDER));
}

/* With one word to reach, it has nowhere to go back to unless the beginning is listed. */
static const observation *with_one_word_in_reach(laboratory *lab) {
    const observation *isolated = probe_words(lab, ISOLATED, NO_LADDER);
    return isolated && !never_ends(isolated) ? probe_words(lab, "aaaa bbbb baaa bbbb", NO_LADDER)
                                             : NULL;
}

bool goes_in_circles(const evidence *known, demonstration *shown) {
    (void)shown;
    const observation *one_way = with_one_word_in_reach(known->lab);
    bool lists_begin = known->job->rules->unlisted_begin != IS_SEARCHED;
    return one_way && (lists_begin || !never_ends(one_way)) &&
           never_ends(probe_words(known->lab, CUT_OFF, NO_LADDER));
}

bool returns_to_its_only_word(const evidence *known, demonstration *shown) {
    (void)shown;
    return never_ends(with_one_word_in_reach(known->lab));
}
