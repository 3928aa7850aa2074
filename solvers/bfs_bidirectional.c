/* Breadth-first search from both ends.
 *
 * Idea: two small circles cover less ground than one large one. Grow whichever frontier is
 * smaller, until a word on one side has a neighbor on the other.
 * Invariant: between levels, each side has marked all the words within its depth, and no word
 * belongs to both. So no ladder is as short as the two depths together, and the first contact,
 * which is one step longer, is the shortest. Switching sides in mid-level would break this.
 * N is the number of words, and E the number of pairs of neighbors: words one step apart.
 * Cost: O(N + E) time at worst. If each word has b neighbors and the ladder has d steps, it sees
 * about 2 b^(d/2) words instead of b^d.
 * It loses when the frontiers do not widen, as on a chain, and when both ends lie in large
 * regions that never meet: it then explores both.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s bfs-bidirectional
 * Forward, cat finds bat and cot. The backward side is now the smaller one.
 * Backward, dog finds dot. That side is still the smaller one.
 * Backward, dot finds bot, and then cot. The forward side has marked cot, so the sides meet.
 * Expanded, in order: cat dog dot
 * Ladder: cat cot dot dog */
#include "core/solver.h"

/* Grows one side by a whole level. Returns true if it touched the other side. */
static bool grow(wl_search *search, wl_side side, uint32_t depth) {
    wl_queue *queue = &search->queues[side];
    for (size_t left = wl_queue_size(queue); left > 0; left--) {
        wl_id word = wl_queue_pop(queue);
        wl_span neighbors = wl_expand(search, word, depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            wl_id next = neighbors.ids[i];
            if (wl_is_marked_by(search, side, next))
                continue;
            if (wl_is_marked(search, next)) { /* by the other side, then */
                wl_keep_meeting(search, word, next);
                return true;
            }
            wl_mark_by(search, side, next); /* when it joins the queue, not when it leaves */
            wl_set_parent(search, next, word);
            wl_queue_push(queue, next);
        }
    }
    return false;
}

static void bfs_bidirectional(wl_search *search, wl_id begin, wl_id target) {
    wl_queue *forward = &search->queues[WL_FORWARD], *backward = &search->queues[WL_BACKWARD];
    uint32_t depth[2] = {0, 0};
    wl_mark_by(search, WL_FORWARD, begin);
    wl_set_parent(search, begin, WL_NO_WORD);
    wl_queue_push(forward, begin);
    wl_mark_by(search, WL_BACKWARD, target);
    wl_set_parent(search, target, WL_NO_WORD);
    wl_queue_push(backward, target);

    /* A side that runs dry has seen all that it can reach. */
    while (wl_queue_size(forward) > 0 && wl_queue_size(backward) > 0) {
        wl_side side = wl_queue_size(forward) <= wl_queue_size(backward) ? WL_FORWARD : WL_BACKWARD;
        if (grow(search, side, depth[side]++))
            return;
    }
}

const wl_solver wl_bfs_bidirectional = {
    .info.name = "bfs-bidirectional",
    .info.summary = "breadth-first from both ends, growing the smaller frontier",
    .info.time_cost = "O(N + E), often O(b^(d/2))",
    .info.memory_cost = "O(N), often O(b^(d/2))",
    .info.shortest = true,
    .info.frontier = WL_TWO_QUEUES,
    .info.next_rule =
        "It finishes a level, oldest word first, then turns to the side with fewer waiting. "
        "If the sides are equal, the start's side goes on.",
    .info.stop_rule =
        "It stops when the sides touch: both grew by whole levels, so no shorter ladder is left.",
    .run = bfs_bidirectional,
};
