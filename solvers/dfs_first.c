/* Plain depth-first search. It finds a ladder, but NOT the shortest.
 *
 * Idea: follow the first unmarked neighbor as far as it leads, and stop at the target. Marks are
 * never released, so no word is entered twice.
 * Invariant: a word that is marked and off the path leads to the target only through the path.
 * So if there is a ladder, this finds one.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: O(N + E) time, and a table of N marks. The stack holds the path, which may wind through
 * most of the words.
 * It loses whenever length matters. It is here to show by how much.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s dfs-first
 * cat has the neighbors bat and cot. It takes bat, the first, and never comes back.
 * So it reaches dog in 5 steps, although the way through cot and dot has only 3.
 * Expanded, in order: cat bat bot cot dot
 * Ladder: cat bat bot cot dot dog */
#include "core/solver.h"

static bool explore(wl_search *search, wl_id word, wl_id target) {
    if (word == target) {
        wl_keep_ladder(search, target);
        return true;
    }
    wl_mark(search, word);
    wl_span neighbors = wl_descend(search, word);
    for (size_t i = 0; i < neighbors.count; i++) {
        wl_id next = neighbors.ids[i];
        if (wl_is_marked(search, next))
            continue;
        wl_set_parent(search, next, word);
        if (explore(search, next, target))
            return true;
    }
    wl_backtrack(search);
    return false;
}

static void dfs_first(wl_search *search, wl_id begin, wl_id target) {
    explore(search, begin, target);
}

const wl_solver wl_dfs_first = {
    .info.name = "dfs-first",
    .info.summary = "depth-first, stopping at the first ladder",
    .info.time_cost = "O(N + E)",
    .info.memory_cost = "O(N)",
    .info.shortest = false,
    .info.frontier = WL_STACK,
    .info.next_rule =
        "It goes on to the next untried neighbor, alphabetically, that it has never visited.",
    .info.stop_rule = "It stops at the first ladder, without ruling out a shorter one.",
    .run = dfs_first,
};
