/* One breadth-first search back from the target gives each word its distance and its number of
 * shortest ways there: the sum over its neighbors that are one step nearer. A shortest ladder is
 * then any walk that gets one step nearer each time, so listing them meets no dead end. */
#include "core/solver.h"

#include <stdlib.h>

static uint64_t add_or_overflow(uint64_t a, uint64_t b) {
    return a >= WL_COUNT_OVERFLOW - b ? WL_COUNT_OVERFLOW : a + b;
}

typedef struct {
    wl_search *search;
    uint64_t *ways;
} counting;

static void count_ways(void *data) {
    wl_search *search = ((counting *)data)->search;
    uint64_t *ways = ((counting *)data)->ways;
    wl_queue *queue = &search->queues[WL_FORWARD];
    wl_mark_depth(search, search->target, 0);
    ways[search->target] = 1;
    wl_queue_push(queue, search->target);
    while (wl_queue_size(queue) > 0) {
        wl_id word = wl_queue_pop(queue);
        uint32_t depth = wl_best_depth(search, word);
        if (depth == wl_best_depth(search, search->begin))
            return;
        wl_span neighbors = wl_expand(search, word, depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            wl_id next = neighbors.ids[i];
            if (!wl_is_marked(search, next)) {
                wl_mark_depth(search, next, depth + 1);
                wl_queue_push(queue, next);
            }
            if (wl_best_depth(search, next) == depth + 1)
                ways[next] = add_or_overflow(ways[next], ways[word]);
        }
    }
}

/* Sets ladder[rung] to the first word from `least` on that leads nearer the target. */
static bool choose_rung(wl_search *search, uint32_t rung, wl_id least) {
    wl_span neighbors = wl_neighbors_of(search, search->ladder[rung - 1]);
    for (size_t i = 0; i < neighbors.count; i++) {
        wl_id next = neighbors.ids[i];
        if (next >= least && wl_best_depth(search, next) == search->best_steps - rung) {
            search->ladder[rung] = next;
            return true;
        }
    }
    return false;
}

static void choose_rungs_after(wl_search *search, uint32_t rung) {
    while (++rung <= search->best_steps)
        choose_rung(search, rung, 0);
}

wl_error wl_count_ladders(wl_search *search, const char *begin, const char *target,
                          const wl_options *options, wl_result *result, uint64_t *count) {
    *result = (wl_result){.status = WL_NONE};
    *count = 0;
    wl_error error = search->dictionary->cost == WL_COST_STEPS
                         ? wl_search_aim(search, begin, target)
                         : WL_ERROR_RULES;
    if (error)
        return error;
    uint64_t *ways = calloc(search->dictionary->count + 1, sizeof *ways);
    if (!ways)
        return WL_ERROR_MEMORY;
    wl_search_reset(search, options);
    if (wl_is_open_question(search))
        wl_search_attempt(search, count_ways, &(counting){search, ways});
    *count = search->budget.stopped ? 0 : ways[search->begin];
    free(ways);
    if (*count > 0) {
        search->listing = true;
        search->best_steps = wl_best_depth(search, search->begin);
        search->ladder[0] = search->begin;
        choose_rungs_after(search, 0);
    }
    return wl_search_finish(search, result);
}

/* Like an odometer: advance the last rung that can advance, and reset those after it. */
bool wl_next_ladder(wl_search *search, wl_result *result) {
    for (uint32_t rung = search->best_steps; search->listing && rung > 0; rung--) {
        if (choose_rung(search, rung, search->ladder[rung] + 1)) {
            choose_rungs_after(search, rung);
            wl_search_finish(search, result);
            return true;
        }
    }
    return false;
}
