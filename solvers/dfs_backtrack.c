/* Depth-first search with backtracking: walk every path, and keep the shortest.
 *
 * Idea: mark a word, try each unmarked neighbor, and unmark the word on the way back, so that
 * other paths may use it.
 * Invariant: the marked words are exactly those on the current path. So each path that repeats
 * no word is walked exactly once, the shortest among them.
 * Cost: the number of such paths, which can reach O(N!). The stack holds one path.
 * It loses as soon as the words have a few cycles among them. It is left unpruned on purpose;
 * dfs_bound.c shows what two small tests win back. */
#include "core/solver.h"

static void explore(wl_search *search, wl_id word, wl_id target, uint32_t depth) {
    if (word == target) {
        /* The minimum, not the last one found. */
        if (depth < wl_best_steps(search))
            wl_keep_path(search, target);
        else
            wl_discard_path(search, target);
        return;
    }
    wl_mark(search, word);
    wl_span neighbors = wl_descend(search, word);
    for (size_t i = 0; i < neighbors.count; i++)
        if (!wl_is_marked(search, neighbors.ids[i]))
            explore(search, neighbors.ids[i], target, depth + 1);
    wl_backtrack(search);
    wl_unmark(search, word);
}

static void dfs_backtrack(wl_search *search, wl_id begin, wl_id target) {
    explore(search, begin, target, 0);
}

const wl_solver wl_dfs_backtrack = {
    .name = "dfs-backtrack",
    .summary = "depth-first over every path, keeping the shortest",
    .time_cost = "O(N!)",
    .memory_cost = "O(longest path)",
    .shortest = true,
    .frontier = WL_STACK,
    .run = dfs_backtrack,
};
