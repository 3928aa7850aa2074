/* Precompute, then look up.
 *
 * Idea: with every word's distance to the target at hand, there is nothing to search for: step to
 * any neighbor that is one nearer. A neighbor is one nearer, as near, or one farther, and those
 * three leave different remainders by 3. So the table needs only two bits for each pair.
 * Invariant: each word that joins the queue is one step nearer the target than its parent. The
 * queue holds one word, unless BEGIN is not listed: it is then in no table, so all its neighbors
 * set out together, and the first to arrive was the nearest.
 * N is the number of words, b the number of neighbors of a word, and d the steps in the ladder.
 * Cost: d expansions for a ladder of d steps, and none if there is no ladder. But first, a search
 * from every word, and N^2 / 4 bytes for a component of N words.
 * It loses when there are few queries, and cannot be built for a component of over 32,000 words.
 *
 * Example: ladder trace cat dog -w cat,bat,bot,cot,dot,dog -s table
 * The steps to dog are: dot 1, bot 2, cot 2, bat 3, cat 3. The table has their remainders by 3.
 * cat has remainder 0, so it needs a neighbor with 2: not bat, but cot.
 * cot needs one with 1, which is dot. dot needs one with 0, which is dog.
 * Expanded, in order: cat cot dot
 * Ladder: cat cot dot dog */
#include "core/table.h"
#include "core/solver.h"

static inline void step_to(wl_search *search, wl_id next, wl_id word) {
    if (wl_is_marked(search, next))
        return;
    wl_mark(search, next);
    wl_set_parent(search, next, word);
    wl_queue_push(&search->queues[WL_FORWARD], next);
}

static void look_up(wl_search *search, wl_id begin, wl_id target) {
    const wl_distance_table *table = wl_table_for(search);
    if (wl_is_listed(search, begin) && !wl_table_joins(table, begin, target))
        return;
    if (wl_table_walk(search, table)) /* a tuned copy of the loop below, for the usual case */
        return;
    const wl_cell *to_target = wl_table_fetch_row(table, target);
    wl_queue *queue = &search->queues[WL_FORWARD];
    step_to(search, begin, WL_NO_WORD);

    for (uint32_t depth = 0; wl_queue_size(queue) > 0; depth++) {
        for (size_t left = wl_queue_size(queue); left > 0; left--) {
            wl_id word = wl_queue_pop(queue);
            wl_span neighbors = wl_expand(search, word, depth);
            if (wl_is_listed(search, word)) {
                uint32_t nearer = (wl_table_remainder(table, to_target, word) + 2) % 3;
                for (size_t i = 0; i < neighbors.count; i++) {
                    wl_id next = neighbors.ids[i];
                    if (wl_is_listed(search, next) &&
                        wl_table_remainder(table, to_target, next) == nearer) {
                        step_to(search, next, word);
                        break;
                    }
                }
            } else {
                for (size_t i = 0; i < neighbors.count; i++)
                    if (wl_table_joins(table, neighbors.ids[i], target))
                        step_to(search, neighbors.ids[i], word);
            }
            if (wl_is_marked(search, target)) {
                wl_keep_ladder(search, target);
                return;
            }
        }
    }
}

const wl_solver wl_table = {
    .info.name = "table",
    .info.summary = "looks up each step in a table of all distances, built beforehand",
    .info.time_cost = "O(d * b)",
    .info.memory_cost = "O(N^2)",
    .info.shortest = true,
    .info.precomputes = true,
    .info.frontier = WL_QUEUE,
    .info.next_rule =
        "It takes the first neighbor that its table shows to be one step nearer the target.",
    .info.stop_rule =
        "It stops at the target: every step brought it one nearer, so none was wasted.",
    .run = look_up,
};
