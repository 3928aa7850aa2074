/* Questions about one word: its neighbors, and its distance from every other. */
#include "core/solver.h"

wl_error wl_neighbors(wl_search *search, const char *word, wl_span *neighbors) {
    *neighbors = (wl_span){0};
    wl_error error = wl_search_aim(search, word, word);
    if (!error) {
        wl_search_reset(search, NULL);
        if (!search->banned)
            *neighbors = wl_neighbors_of(search, search->begin);
    }
    return error;
}

static void mark_depths(void *data) {
    wl_search *search = data;
    wl_queue *queue = &search->queues[WL_FORWARD];
    wl_mark_depth(search, search->begin, 0);
    for (wl_queue_push(queue, search->begin); wl_queue_size(queue) > 0;) {
        wl_id word = wl_queue_pop(queue);
        uint32_t depth = wl_best_depth(search, word);
        wl_span neighbors = wl_expand(search, word, depth);
        for (size_t i = 0; i < neighbors.count; i++) {
            if (!wl_is_marked(search, neighbors.ids[i])) {
                wl_mark_depth(search, neighbors.ids[i], depth + 1);
                wl_queue_push(queue, neighbors.ids[i]);
            }
        }
    }
}

wl_error wl_distances(wl_search *search, const char *begin, const wl_options *options,
                      const uint32_t **steps) {
    *steps = NULL;
    wl_error error = wl_search_aim(search, begin, begin);
    if (error)
        return error;
    wl_search_reset(search, options);
    if (!search->banned)
        wl_search_attempt(search, mark_depths, search);
    if (search->budget.stopped)
        return search->out_of_memory ? WL_ERROR_MEMORY : WL_ERROR_BUDGET;
    for (wl_id word = 0; word < search->dictionary->count; word++)
        search->depths[word] = wl_best_depth(search, word);
    *steps = search->depths;
    return WL_OK;
}
