/* Depth-first search with backtracking: walk every path, and keep the shortest.
 *
 * Idea: mark a word, try each unmarked neighbor, and unmark the word on the way back, so that
 * other paths may use it.
 * Invariant: the marked words are exactly those on the current path. So each path that repeats
 * no word is walked exactly once, the shortest among them.
 * N is the number of words. Two words are neighbors if they are one step apart.
 * Cost: the number of such paths, which can reach O(N!). The stack holds one path.
 * It loses as soon as the words have a few cycles among them. It is left unpruned on purpose;
 * dfs_bound.c shows what two small tests win back.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s dfs-backtrack
 * Through bat, it finds cat bat bot cot dot dog (5 steps), then cat bat bot dot dog (4).
 * Through cot, it finds cat cot bot dot dog (4, no better), then cat cot dot dog (3).
 * Expanded, in order: cat bat bot cot dot dot cot cot bot bat dot dot bot bat
 * Ladder: cat cot dot dog */
#include "core/solver.h"

/* `best` is the steps of the shortest ladder so far. Returns it, or what improved on it. */
static uint32_t explore(wl_search *search, wl_id word, wl_id target, uint32_t depth,
                        uint32_t best) {
    if (word == target) {
        if (depth >= best) { /* keep the minimum, not the last one found */
            wl_announce(search, WL_EVENT_DISCARD, target, depth);
            return best;
        }
        wl_keep_ladder(search, target);
        return depth;
    }
    wl_mark(search, word);
    wl_span neighbors = wl_descend(search, word);
    for (size_t i = 0; i < neighbors.count; i++) {
        wl_id next = neighbors.ids[i];
        if (wl_is_marked(search, next))
            continue;
        wl_set_parent(search, next, word);
        best = explore(search, next, target, depth + 1, best);
    }
    wl_backtrack(search);
    wl_unmark(search, word); /* so that other paths may use it */
    return best;
}

static void dfs_backtrack(wl_search *search, wl_id begin, wl_id target) {
    explore(search, begin, target, 0, WL_NO_LADDER);
}

const wl_solver wl_dfs_backtrack = {
    .info.name = "dfs-backtrack",
    .info.summary = "depth-first over every path, keeping the shortest",
    .info.time_cost = "O(N!)",
    .info.memory_cost = "O(longest path)",
    .info.shortest = true,
    .info.frontier = WL_STACK,
    .info.next_rule =
        "It goes on to the next untried neighbor, alphabetically, that is not on its path.",
    .info.stop_rule = "It must go on after a ladder: a path that it has not tried may be shorter.",
    .run = dfs_backtrack,
};
