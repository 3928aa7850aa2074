/* All that a solver may do. It starts with no marks and empty queues, from a BEGIN that differs
 * from a listed TARGET. It allocates nothing, and it need not watch the budget: once that is
 * spent, every word seems to have no neighbors, and the search winds down by itself. */
#ifndef WL_SOLVER_H
#define WL_SOLVER_H

#include "core/search.h"

typedef enum { WL_QUEUE, WL_TWO_QUEUES, WL_PRIORITY_QUEUE, WL_STACK } wl_frontier;

typedef struct {
    const char *name, *summary;
    const char *time_cost, *memory_cost; /* N words, E edges, b neighbors a word, d steps */
    bool shortest;                       /* does it always find a shortest ladder? */
    wl_frontier frontier;                /* how a trace should draw it */
    void (*run)(wl_search *search, wl_id begin, wl_id target);
} wl_solver;

/* Runs a solver from search->begin to search->target, settling the trivial cases first. */
wl_error wl_run(wl_search *search, const wl_solver *solver, const wl_options *options,
                wl_result *result);

/* ---- Marks ---- */

static inline bool wl_is_marked(const wl_search *search, wl_id word) {
    return search->stamps[word] >= search->generation;
}

static inline bool wl_is_marked_by(const wl_search *search, wl_side side, wl_id word) {
    return search->stamps[word] == search->generation + side;
}

static inline void wl_mark(wl_search *search, wl_id word) {
    search->stamps[word] = (uint16_t)search->generation;
}

static inline void wl_unmark(wl_search *search, wl_id word) {
    search->stamps[word] = 0;
}

/* Marks a word with its depth, for searches that may find a shorter way to it later. */
static inline void wl_mark_depth(wl_search *search, wl_id word, uint32_t depth) {
    wl_mark(search, word);
    search->depths[word] = depth;
}

/* What wl_mark_depth last recorded, or more than any depth. */
static inline uint32_t wl_best_depth(const wl_search *search, wl_id word) {
    return wl_is_marked(search, word) ? search->depths[word] : UINT32_MAX;
}

/* ---- Searching with a queue ---- */

/* The neighbors of a word that was just taken from a queue, valid until the next call.
 * The counters, the budget and the trace all live in this call. */
wl_span wl_expand(wl_search *search, wl_id word, uint32_t depth);

/* Those of the words that this side has not marked; valid until the next wl_expand. It does the
 * work of `if (marked) continue;` with no branch, as the processor cannot predict that one. */
static inline wl_span wl_unmarked_by(wl_search *search, wl_side side, wl_span words) {
    wl_id *kept = search->probe.found;
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++) {
        wl_id word = kept[count] = words.ids[i];
        count += !wl_is_marked_by(search, side, word);
    }
    return (wl_span){kept, count};
}

static inline wl_span wl_unmarked(wl_search *search, wl_span words) {
    return wl_unmarked_by(search, WL_FORWARD, words);
}

/* Marks `word` for one side, and remembers its parent: WL_NO_WORD at either end. */
static inline void wl_discover_by(wl_search *search, wl_side side, wl_id word, wl_id parent,
                                  uint32_t depth) {
    search->stamps[word] = (uint16_t)(search->generation + side);
    search->parents[word] = parent;
    wl_emit(search, (wl_event){WL_EVENT_DISCOVER, word, parent, depth, side});
}

static inline void wl_discover(wl_search *search, wl_id word, wl_id parent, uint32_t depth) {
    wl_discover_by(search, WL_FORWARD, word, parent, depth);
}

/* The letters left to change: never more than the steps left to take. */
static inline uint32_t wl_estimate(const wl_search *search, wl_id word) {
    return wl_differences(wl_search_letters(search, word),
                          wl_search_letters(search, search->target), search->dictionary->length);
}

/* The answer: follow the parents back from the target. */
void wl_keep_parents(wl_search *search, wl_id target);

/* The answer: follow the parents both ways from two neighbors that different sides marked. */
void wl_keep_meeting(wl_search *search, wl_id word, wl_id other);

/* ---- Searching by recursion ---- */

/* Adds a word to the current path and expands it. The neighbors stay valid until the matching
 * wl_backtrack. At WL_MAX_DEPTH the budget is spent. */
wl_span wl_descend(wl_search *search, wl_id word);
void wl_backtrack(wl_search *search);

/* The steps in the ladder that was last kept, or WL_NO_LADDER, which is more than any. */
static inline uint32_t wl_best_steps(const wl_search *search) {
    return search->best_steps;
}

/* The answer, so far: the current path and then the target. */
void wl_keep_path(wl_search *search, wl_id target);

/* These two only tell the trace what the solver decided. */
void wl_discard_path(wl_search *search, wl_id target);
void wl_start_round(wl_search *search, uint32_t limit);

#endif
