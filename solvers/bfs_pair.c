/* Breadth-first search with a queue of (word, depth) pairs.
 *
 * Idea: try every word one step away before any word two steps away, and so on. Each word carries
 * its own depth through the queue.
 * Invariant: depths in the queue never decrease, and differ by at most one. So a word is first
 * discovered along a shortest path, and the first sight of the target is the answer.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: each word is expanded at most once: O(N + E) time. The queue holds about one level.
 * It loses when the target is far: it visits every word that is nearer.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s bfs-pair
 * (cat, 0) adds (bat, 1) and (cot, 1) to the queue.
 * (bat, 1) adds (bot, 2). (cot, 1) adds only (dot, 2), as bot is marked already.
 * (bot, 2) adds nothing. (dot, 2) finds dog, the target, at depth 3.
 * Expanded, in order: cat bat cot bot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

static void bfs_pair(wl_search *search, wl_id begin, wl_id target) {
    wl_pair_queue *queue = &search->pairs;
    wl_mark(search, begin);
    wl_set_parent(search, begin, WL_NO_WORD);
    wl_pair_queue_push(queue, (wl_pair){begin, 0});

    while (wl_pair_queue_size(queue) > 0) {
        wl_pair current = wl_pair_queue_pop(queue);
        wl_span neighbors = wl_expand(search, current.word, current.depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            wl_id next = neighbors.ids[i];
            if (wl_is_marked(search, next))
                continue;
            wl_mark(search, next); /* when it joins the queue, not when it leaves */
            wl_set_parent(search, next, current.word);
            if (next == target) {
                wl_keep_ladder(search, target);
                return;
            }
            wl_pair_queue_push(queue, (wl_pair){next, current.depth + 1});
        }
    }
}

const wl_solver wl_bfs_pair = {
    .info.name = "bfs-pair",
    .info.summary = "breadth-first, with a queue of (word, depth) pairs",
    .info.time_cost = "O(N + E)",
    .info.memory_cost = "O(N)",
    .info.shortest = true,
    .info.frontier = WL_QUEUE,
    .info.next_rule = "It takes the word that has waited longest.",
    .info.stop_rule =
        "It stops at the first ladder: it went level by level, so every shorter one is ruled out.",
    .run = bfs_pair,
};
