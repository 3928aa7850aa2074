/* A* (Hart, Nilsson and Raphael, 1968), guided by the Hamming distance.
 *
 * Idea: always expand the word with the least steps taken plus letters left to change.
 * Invariant: a step changes one letter, so that sum never overestimates a ladder through the word
 * and never falls along a path. Each word therefore leaves the queue at its true depth.
 * Cost: O((N + E) log N) time at worst, and often a small part of what BFS visits.
 * It loses when the ladder has to wander away from the target's spelling, or does not exist: the
 * estimate then says little, and the heap costs more than a queue. */
#include "core/solver.h"

static void offer(wl_search *search, wl_id word, wl_id parent, uint32_t depth) {
    wl_discover(search, word, parent, depth);
    wl_mark_depth(search, word, depth);
    wl_heap_push(&search->heap, (wl_candidate){word, depth, depth + wl_estimate(search, word)});
}

static void astar(wl_search *search, wl_id begin, wl_id target) {
    offer(search, begin, WL_NO_WORD, 0);
    while (search->heap.size > 0) {
        wl_candidate current = wl_heap_pop(&search->heap);
        if (current.word == target) {
            wl_keep_parents(search, target);
            return;
        }
        /* An entry goes stale when its word is offered again by a shorter path. */
        if (current.depth > wl_best_depth(search, current.word))
            continue;
        wl_span neighbors = wl_expand(search, current.word, current.depth);
        for (size_t i = 0; i < neighbors.count; i++)
            if (current.depth + 1 < wl_best_depth(search, neighbors.ids[i]))
                offer(search, neighbors.ids[i], current.word, current.depth + 1);
    }
}

const wl_solver wl_astar = {
    .name = "astar",
    .summary = "best-first, by steps taken plus letters left to change",
    .time_cost = "O((N + E) log N)",
    .memory_cost = "O(N)",
    .shortest = true,
    .frontier = WL_PRIORITY_QUEUE,
    .run = astar,
};
