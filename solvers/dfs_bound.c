/* Depth-first branch and bound.
 *
 * Idea: backtracking, less two kinds of hopeless path: those that cannot beat the best ladder so
 * far, and those that reach a word no sooner than an earlier path did.
 * Invariant: a word is entered again only at a smaller depth. Every word on a shortest ladder is
 * therefore entered at its true depth in the end, unless a ladder as short is known already.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: a word's depth can fall at most N times: O(N * E) time instead of O(N!). Besides the
 * stack, it needs a table of N depths.
 * It loses on large lists: its first paths are very long, and it shortens them a step at a time.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s dfs-bound
 * Through bat, it finds cat bat bot cot dot dog (5 steps), then cat bat bot dot dog (4).
 * From cot it skips bot, which an earlier path reached at depth 2 as well.
 * It enters dot again, now at depth 2, and finds cat cot dot dog (3).
 * Expanded, in order: cat bat bot cot dot dot cot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

static void explore(wl_search *search, wl_id word, wl_id target, uint32_t depth) {
    wl_mark_depth(search, word, depth);
    if (word == target) {
        wl_keep_ladder(search, target);
        return;
    }
    if (depth + 1 >= wl_best_depth(search, target)) /* the best ladder so far */
        return;
    wl_span neighbors = wl_descend(search, word);
    for (size_t i = 0; i < neighbors.count; i++) {
        wl_id next = neighbors.ids[i];
        if (depth + 1 >= wl_best_depth(search, next))
            continue;
        wl_set_parent(search, next, word);
        explore(search, next, target, depth + 1);
    }
    wl_backtrack(search);
}

static void dfs_bound(wl_search *search, wl_id begin, wl_id target) {
    explore(search, begin, target, 0);
}

const wl_solver wl_dfs_bound = {
    .info.name = "dfs-bound",
    .info.summary = "depth-first, dropping paths that cannot improve on the best so far",
    .info.time_cost = "O(N * E)",
    .info.memory_cost = "O(N)",
    .info.shortest = true,
    .info.frontier = WL_STACK,
    .info.next_rule =
        "It goes on to the next untried neighbor, alphabetically, that it reaches sooner "
        "than before and that could still beat the best ladder.",
    .info.stop_rule = "It must go on after a ladder, but only along paths that could be shorter.",
    .run = dfs_bound,
};
