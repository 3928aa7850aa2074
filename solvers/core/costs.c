/* What a step costs under each rule, and the least that the rest of a ladder can cost. */
#include "core/search.h"

#include <stdlib.h>

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static uint32_t change_cost(int32_t from, int32_t to, bool by_alphabet) {
    return by_alphabet ? (uint32_t)abs(from - to) : from != to;
}

static uint32_t changes_cost(const wl_spelling *from, const wl_spelling *to, bool by_alphabet) {
    uint32_t cost = 0;
    for (size_t p = 0; p < from->length && p < to->length; p++)
        cost += change_cost(from->points[p], to->points[p], by_alphabet);
    return cost;
}

/* The edit distance, a row at a time (Wagner and Fischer, 1974): what the ladder would cost if
 * every spelling were a word. Counting the letters that differ would overestimate: "heat" and
 * "eats" differ in all four, and are two steps apart. */
static uint32_t edits_cost(const wl_spelling *from, const wl_spelling *to, bool by_alphabet) {
    uint32_t gap = by_alphabet ? WL_ADD_DROP_COST : 1, row[WL_MAX_LENGTH + 1];
    for (uint32_t k = 0; k <= to->length; k++)
        row[k] = k * gap;
    for (size_t i = 0; i < from->length; i++) {
        uint32_t diagonal = row[0];
        row[0] += gap;
        for (size_t k = 0; k < to->length; k++) {
            uint32_t changed = diagonal + change_cost(from->points[i], to->points[k], by_alphabet);
            diagonal = row[k + 1];
            row[k + 1] = least(changed, least(row[k], row[k + 1]) + gap);
        }
    }
    return row[to->length];
}

uint32_t wl_estimate_by_rules(const wl_search *search, wl_id word) {
    const wl_dictionary *dictionary = search->dictionary;
    wl_spelling listed, to;
    const wl_spelling *from =
        wl_is_listed(search, word) ? wl_spelling_of(dictionary, word, &listed) : &search->unlisted;
    wl_spelling_of(dictionary, search->target, &to);
    bool by_alphabet = dictionary->cost == WL_COST_ALPHABET;
    uint32_t left = dictionary->shelves ? edits_cost(from, &to, by_alphabet)
                                        : changes_cost(from, &to, by_alphabet);
    if (dictionary->cost != WL_COST_RARITY || left == 0)
        return left;
    /* The last step lands on the target, and the others at best on the commonest word. */
    return dictionary->rarity[search->target] + (left - 1) * dictionary->least_rarity;
}

static uint32_t cost_of_step(const wl_dictionary *dictionary, const char *word, const char *next) {
    if (dictionary->cost == WL_COST_RARITY) {
        wl_id landing = wl_dictionary_find(dictionary, next);
        return landing == WL_NO_WORD ? 0 : dictionary->rarity[landing];
    }
    wl_spelling from, to;
    return wl_spell(word, &from) || wl_spell(next, &to)
               ? 0
               : wl_cost_between_sums(wl_letter_sum(&from), wl_letter_sum(&to));
}

uint64_t wl_ladder_cost(const wl_dictionary *dictionary, const char *const ladder[], size_t steps) {
    if (dictionary->cost == WL_COST_STEPS)
        return steps;
    uint64_t cost = 0;
    for (size_t i = 0; i < steps; i++)
        cost += cost_of_step(dictionary, ladder[i], ladder[i + 1]);
    return cost;
}
