/* Dijkstra's search (1959), for when steps differ in cost.
 *
 * Idea: BFS expands words in order of steps, and the fewest steps need not be the cheapest. Put a
 * heap in place of the queue, and expand them in order of cost.
 * Invariant: no step costs less than 0, so nothing can undercut the cheapest word in the heap. A
 * word's cost is therefore final when it leaves. Until then a cheaper way may turn up, and the
 * word joins again.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: O((N + E) log N) time. The heap may hold an entry for each edge.
 * It loses when every step costs the same, as it is then BFS with a slower queue; and to A*,
 * which knows where the target lies.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s dijkstra --cost alphabet
 * A step here costs the distance in the alphabet between its two letters.
 * cat (cost 0) finds bat (1) and cot (14). bat finds bot (15), and cot finds dot (15).
 * bot finds no cheaper way. dot finds dog (28), which then leaves the heap.
 * Expanded, in order: cat bat cot bot dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

static void dijkstra(wl_search *search, wl_id begin, wl_id target) {
    wl_heap *heap = &search->heap;
    wl_mark_cost(search, begin, 0);
    wl_set_parent(search, begin, WL_NO_WORD);
    wl_heap_push(heap, (wl_candidate){begin, 0, 0});

    while (wl_heap_size(heap) > 0) {
        wl_candidate current = wl_heap_pop(heap);
        if (wl_is_settled(search, current.word)) /* it joined again, cheaper, and has left */
            continue;
        wl_settle(search, current.word); /* when it leaves the heap, not when it joins */
        if (current.word == target) {
            wl_keep_ladder(search, target);
            return;
        }
        wl_span neighbors = wl_expand(search, current.word, current.depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            wl_id next = neighbors.ids[i];
            uint32_t cost = current.priority + wl_step_cost(search, current.word, next);
            if (cost >= wl_best_cost(search, next))
                continue;
            wl_mark_cost(search, next, cost);
            wl_set_parent(search, next, current.word);
            wl_heap_push(heap, (wl_candidate){next, current.depth + 1, cost});
        }
    }
}

const wl_solver wl_dijkstra = {
    .info.name = "dijkstra",
    .info.summary = "cheapest first, for steps that differ in cost",
    .info.time_cost = "O((N + E) log N)",
    .info.memory_cost = "O(N + E)",
    .info.shortest = true,
    .info.cheapest = true,
    .info.frontier = WL_PRIORITY_QUEUE,
    .info.next_rule = "It takes the word that is cheapest to reach so far. Of equals, it takes the "
                      "one with the most steps behind it, and then the first in the alphabet.",
    .info.stop_rule =
        "The target left the heap, and every word still in it costs at least as much.",
    .unguided = true,
    .run = dijkstra,
};
