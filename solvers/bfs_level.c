/* Breadth-first search, one level at a time.
 *
 * Idea: the queue holds bare words, and one counter holds the depth. Drain exactly the words that
 * are in the queue now; what they add is the next level.
 * Invariant: at the top of the outer loop the queue holds all the words that are `depth` steps
 * from the beginning, and no others.
 * Cost: the same words in the same order as bfs-pair, O(N + E), in a queue of half the bytes.
 * It loses when the target is far: it visits every word that is nearer. */
#include "core/solver.h"

static void bfs_level(wl_search *search, wl_id begin, wl_id target) {
    wl_queue *queue = &search->queues[WL_FORWARD];
    wl_discover(search, begin, WL_NO_WORD, 0);
    wl_queue_push(queue, begin);

    for (uint32_t depth = 0; wl_queue_size(queue) > 0; depth++) {
        /* Take the size first: the queue changes while the level drains. */
        for (size_t left = wl_queue_size(queue); left > 0; left--) {
            wl_id word = wl_queue_pop(queue);
            /* Discovering a word marks it, so no word is queued twice. */
            wl_span fresh = wl_unmarked(search, wl_expand(search, word, depth));
            for (size_t i = 0; i < fresh.count; i++) {
                wl_id next = fresh.ids[i];
                wl_discover(search, next, word, depth + 1);
                if (next == target) {
                    wl_keep_parents(search, target);
                    return;
                }
                wl_queue_push(queue, next);
            }
        }
    }
}

const wl_solver wl_bfs_level = {
    .name = "bfs-level",
    .summary = "breadth-first, draining the queue one level at a time",
    .time_cost = "O(N + E)",
    .memory_cost = "O(N)",
    .shortest = true,
    .frontier = WL_QUEUE,
    .run = bfs_level,
};
