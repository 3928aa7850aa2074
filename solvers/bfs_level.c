/* Breadth-first search, one level at a time.
 *
 * Idea: the queue holds bare words, and one counter holds the depth. Drain exactly the words that
 * are in the queue now; what they add is the next level.
 * Invariant: at the top of the outer loop the queue holds all the words that are `depth` steps
 * from the beginning, and no others.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: the same words in the same order as bfs-pair, O(N + E), in a queue of half the bytes.
 * It loses when the target is far: it visits every word that is nearer.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s bfs-level
 * Level 0 is cat, which finds bat and cot.
 * Level 1 is bat and cot. bat finds bot. cot finds dot, as bot is marked already.
 * Level 2 is bot and dot. bot finds nothing new. dot finds dog, the target.
 * Expanded, in order: cat bat cot bot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

static void bfs_level(wl_search *search, wl_id begin, wl_id target) {
    wl_queue *queue = &search->queues[WL_FORWARD];
    wl_mark(search, begin);
    wl_set_parent(search, begin, WL_NO_WORD);
    wl_queue_push(queue, begin);

    for (uint32_t depth = 0; wl_queue_size(queue) > 0; depth++) {
        /* Take the size first: the queue changes while the level drains. */
        for (size_t left = wl_queue_size(queue); left > 0; left--) {
            wl_id word = wl_queue_pop(queue);
            wl_span neighbors = wl_expand(search, word, depth);
            for (size_t i = 0; i < neighbors.count; i++) {
                wl_id next = neighbors.ids[i];
                if (wl_is_marked(search, next))
                    continue;
                wl_mark(search, next); /* when it joins the queue, not when it leaves */
                wl_set_parent(search, next, word);
                if (next == target) {
                    wl_keep_ladder(search, target);
                    return;
                }
                wl_queue_push(queue, next);
            }
        }
    }
}

const wl_solver wl_bfs_level = {
    .info.name = "bfs-level",
    .info.summary = "breadth-first, draining the queue one level at a time",
    .info.time_cost = "O(N + E)",
    .info.memory_cost = "O(N)",
    .info.shortest = true,
    .info.frontier = WL_QUEUE,
    .info.next_rule = "It takes the word that has waited longest.",
    .info.stop_rule =
        "It stops at the first ladder: it went level by level, so every shorter one is ruled out.",
    .run = bfs_level,
};
