/* Iterative deepening (Korf, 1985).
 *
 * Idea: backtrack with a limit of one step, then two, then three, until the target is reached.
 * Invariant: when a round starts, no ladder is shorter than its limit. So the first ladder found
 * is a shortest one. Marks must be released: a word first met near the limit may be met again by
 * a shorter path.
 * b is the number of neighbors of a word, and d the number of steps in a shortest ladder.
 * Cost: O(b^d) time, but a stack of only d words.
 * It loses when ladders are long, and most of all when there is none: it must then go on until a
 * round walks every path to its end.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s dfs-deepening
 * With a limit of 1 step, it expands only cat. With 2, it expands cat, bat and cot.
 * With 3, it starts from cat again, and reaches dog through cot and dot.
 * Expanded, in order: cat cat bat cot cat bat bot cot bot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

typedef enum { EXHAUSTED, CUT_OFF, FOUND } outcome;

static outcome explore(wl_search *search, wl_id word, wl_id target, uint32_t steps_left) {
    if (word == target) {
        wl_keep_ladder(search, target);
        return FOUND;
    }
    if (steps_left == 0)
        return CUT_OFF;
    outcome best = EXHAUSTED;
    wl_mark(search, word);
    wl_span neighbors = wl_descend(search, word);
    for (size_t i = 0; i < neighbors.count; i++) {
        wl_id next = neighbors.ids[i];
        if (wl_is_marked(search, next))
            continue;
        wl_set_parent(search, next, word);
        outcome below = explore(search, next, target, steps_left - 1);
        if (below == FOUND)
            return FOUND;
        if (below == CUT_OFF)
            best = CUT_OFF;
    }
    wl_backtrack(search);
    wl_unmark(search, word);
    return best;
}

static void dfs_deepening(wl_search *search, wl_id begin, wl_id target) {
    /* If the limit cut nothing off, a higher one would see nothing new. */
    outcome last = CUT_OFF;
    for (uint32_t limit = 1; last == CUT_OFF; limit++) {
        wl_announce(search, WL_EVENT_ROUND, begin, limit);
        last = explore(search, begin, target, limit);
    }
}

const wl_solver wl_dfs_deepening = {
    .info.name = "dfs-deepening",
    .info.summary = "depth-first with a limit of 1 step, then 2, then 3, ...",
    .info.time_cost = "O(b^d)",
    .info.memory_cost = "O(d)",
    .info.shortest = true,
    .info.frontier = WL_STACK,
    .info.next_rule =
        "It goes on to the next untried neighbor, alphabetically, that is not on its path "
        "and is short of the limit.",
    .info.stop_rule =
        "It stops at the first ladder: the rounds before it ruled out every shorter one.",
    .run = dfs_deepening,
};
