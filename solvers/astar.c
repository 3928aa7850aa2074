/* A* (Hart, Nilsson and Raphael, 1968): Dijkstra's search, guided towards the target.
 *
 * Idea: always expand the word with the least cost so far plus an estimate of the rest. In the
 * plain puzzle, that is the steps taken plus the letters left to change.
 * Invariant: a step lowers the estimate by no more than it costs, so that sum never overestimates
 * a ladder through the word and never falls along a path. Each word therefore leaves the heap at
 * its true cost.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: O((N + E) log N) time at worst, and often a small part of what BFS visits. The heap may
 * hold an entry for each edge, so the memory is O(N + E).
 * It loses when the ladder has to wander away from the target's spelling, or does not exist: the
 * estimate then says little, and the heap costs more than a queue.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s astar
 * cat (0 steps + 3 letters to change) finds bat (1 + 3) and cot (1 + 2).
 * cot has the smaller sum. It finds bot (2 + 2) and dot (2 + 1).
 * dot finds dog (3 + 0), which then leaves the heap. bat and bot are never expanded.
 * Expanded, in order: cat cot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

static void astar(wl_search *search, wl_id begin, wl_id target) {
    wl_heap *heap = &search->heap;
    wl_mark_cost(search, begin, 0);
    wl_set_parent(search, begin, WL_NO_WORD);
    wl_heap_push(heap, (wl_candidate){begin, 0, wl_estimate(search, begin)});

    while (wl_heap_size(heap) > 0) {
        wl_candidate current = wl_heap_pop(heap);
        if (wl_is_settled(search, current.word)) /* it joined again, cheaper, and has left */
            continue;
        wl_settle(search, current.word);
        if (current.word == target) { /* when it leaves the heap, not when it joins */
            wl_keep_ladder(search, target);
            return;
        }
        uint32_t so_far = wl_best_cost(search, current.word);
        wl_span neighbors = wl_expand(search, current.word, current.depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            wl_id next = neighbors.ids[i];
            uint32_t cost = so_far + wl_step_cost(search, current.word, next);
            if (cost >= wl_best_cost(search, next))
                continue;
            wl_mark_cost(search, next, cost);
            wl_set_parent(search, next, current.word);
            uint32_t priority = cost + wl_estimate(search, next);
            wl_heap_push(heap, (wl_candidate){next, current.depth + 1, priority});
        }
    }
}

const wl_solver wl_astar = {
    .info.name = "astar",
    .info.summary = "best-first, by cost so far plus an estimate of the rest",
    .info.time_cost = "O((N + E) log N)",
    .info.memory_cost = "O(N + E)",
    .info.shortest = true,
    .info.cheapest = true,
    .info.frontier = WL_PRIORITY_QUEUE,
    .info.next_rule = "It takes the word with the least way behind it plus the least that can be "
                      "ahead. Of equals, it takes the one with the most steps behind it, and then "
                      "the first in the alphabet.",
    .info.stop_rule =
        "It stops when the target leaves the queue: no word still waiting can do better.",
    .run = astar,
};
