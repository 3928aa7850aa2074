/* All that a solver may do. The first section is enough for a breadth-first search.
 *
 * A solver starts with no marks and empty queues, from a BEGIN that differs from a listed TARGET.
 * It allocates nothing, and need not watch the budget: when that is spent, the call that it is in
 * does not return. Every call checks what it is given, so break what you like: you get a slower
 * search, a wrong answer that `ladder check` reports, or the status `budget` with its reason. */
#ifndef WL_SOLVER_H
#define WL_SOLVER_H

#include "core/search.h"

typedef struct wl_solver {
    wl_solver_info info;
    bool unguided; /* it has a heap, but its order owes nothing to wl_estimate */
    void (*run)(wl_search *search, wl_id begin, wl_id target);
} wl_solver;

/* ---- Every search: the test, the mark, the parent ---- */

static inline bool wl_is_marked(wl_search *search, wl_id word) {
    return search->stamps[wl_checked(search, word)] >= search->generation;
}

static inline void wl_mark(wl_search *search, wl_id word) {
    search->stamps[wl_checked(search, word)] = (uint16_t)search->generation;
}

/* Remembers that `word` was reached from `parent`: WL_NO_WORD where a search starts. */
static inline void wl_set_parent(wl_search *search, wl_id word, wl_id parent) {
    search->parents[wl_checked(search, word)] = parent;
    if (search->observed)
        wl_emit_discovery(search, word, parent);
}

/* The neighbors of a word that was just taken from a queue, valid until the next call.
 * The counters, the budget and the trace all live in this call. */
wl_span wl_expand(wl_search *search, wl_id word, uint32_t depth);

/* The answer: follows the parents back from the target. A later call replaces it. */
void wl_keep_ladder(wl_search *search, wl_id target);

/* ---- Recursion ---- */

/* wl_expand for a recursive search: the neighbors last until the matching wl_backtrack. */
wl_span wl_descend(wl_search *search, wl_id word);
void wl_backtrack(wl_search *search);

static inline void wl_unmark(wl_search *search, wl_id word) {
    search->stamps[wl_checked(search, word)] = 0;
}

/* Tells the trace of a choice that it cannot see. It does not change the search. */
void wl_announce(wl_search *search, wl_event_kind kind, wl_id word, uint32_t depth);

/* ---- Searches that may find a shorter way later ---- */

/* A mark that holds a depth. */
static inline void wl_mark_depth(wl_search *search, wl_id word, uint32_t depth) {
    wl_mark(search, word);
    search->depths[word] = depth;
}

/* The depth in a word's mark, or more than any depth. */
static inline uint32_t wl_best_depth(wl_search *search, wl_id word) {
    return wl_is_marked(search, word) ? search->depths[word] : UINT32_MAX;
}

/* ---- Searches by cost, which is the depth only while every step costs 1 ---- */

/* A mark that holds the cost of the cheapest way so far. */
static inline void wl_mark_cost(wl_search *search, wl_id word, uint32_t cost) {
    wl_mark_depth(search, word, cost);
}

/* The cost in a word's mark, or more than any cost. */
static inline uint32_t wl_best_cost(wl_search *search, wl_id word) {
    return wl_best_depth(search, word);
}

/* A second kind of mark, for a word whose cost is final. It keeps that cost. */
static inline void wl_settle(wl_search *search, wl_id word) {
    if (wl_best_cost(search, word) > WL_MAX_COST && wl_is_marked(search, word))
        wl_give_up(search, "the cost reached its limit of 4,000,000,000");
    search->stamps[word] = (uint16_t)(search->generation + 1);
}

static inline bool wl_is_settled(wl_search *search, wl_id word) {
    return search->stamps[wl_checked(search, word)] > search->generation;
}

/* Of the step from a word to its neighbor. It may be 0. */
static inline uint32_t wl_step_cost(wl_search *search, wl_id word, wl_id next) {
    const wl_dictionary *dictionary = search->dictionary;
    if (dictionary->cost == WL_COST_STEPS)
        return 1;
    return dictionary->cost == WL_COST_RARITY
               ? dictionary->rarity[wl_checked(search, next)]
               : wl_cost_between_sums(wl_search_letter_sum(search, word),
                                      wl_search_letter_sum(search, next));
}

/* Never more than the rest of the ladder costs. In the plain puzzle: the letters left to change. */
static inline uint32_t wl_estimate(const wl_search *search, wl_id word) {
    const wl_dictionary *dictionary = search->dictionary;
    if (dictionary->shelves || dictionary->cost != WL_COST_STEPS || !wl_is_listed(search, word))
        return wl_estimate_by_rules(search, word);
    return wl_differences(wl_letters_of(dictionary, word),
                          wl_letters_of(dictionary, search->target), dictionary->length);
}

/* ---- Searching from both ends: each side has marks of its own ---- */

static inline bool wl_is_marked_by(wl_search *search, wl_side side, wl_id word) {
    return search->stamps[wl_checked(search, word)] == search->generation + side;
}

static inline void wl_mark_by(wl_search *search, wl_side side, wl_id word) {
    search->stamps[wl_checked(search, word)] = (uint16_t)(search->generation + side);
}

/* The answer: follows the parents both ways from two neighbors that different sides marked. */
void wl_keep_meeting(wl_search *search, wl_id word, wl_id other);

#endif
