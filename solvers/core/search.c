/* The life of a search context, and of one query in it. */
#include "core/lookup.h"
#include "core/solver.h"

#include <stdlib.h>
#include <string.h>

/* A* queues a word again only on a shorter path, which can happen at most twice. */
enum { HEAP_ENTRIES_A_WORD = 3 };

/* So that a short list of neighbors never straddles two pages, where wide stores are slow. */
enum { FOUND_ALIGNMENT = 256 };

wl_error wl_search_new(wl_search **out, const wl_index *index) {
    wl_search *search = *out = calloc(1, sizeof *search);
    if (!search)
        return WL_ERROR_MEMORY;
    size_t ids = index->dictionary->count + 1;
    size_t found_blocks = (ids + WL_SLACK) * sizeof(wl_id) / FOUND_ALIGNMENT + 1;
    search->index = index;
    search->dictionary = index->dictionary;
    /* Memory that a solver never touches is never paged in. */
    search->probe.found = aligned_alloc(FOUND_ALIGNMENT, found_blocks * FOUND_ALIGNMENT);
    search->stamps = calloc(ids, sizeof *search->stamps);
    search->parents = malloc(ids * sizeof *search->parents);
    search->depths = malloc(ids * sizeof *search->depths);
    search->queue_items = malloc(2 * ids * sizeof *search->queue_items);
    search->pair_items = malloc(ids * sizeof *search->pair_items);
    search->heap.items = malloc(HEAP_ENTRIES_A_WORD * ids * sizeof *search->heap.items);
    search->frames = malloc((ids < WL_MAX_DEPTH ? ids : WL_MAX_DEPTH) * sizeof *search->frames);
    search->ladder = malloc(ids * sizeof *search->ladder);
    search->ladder_text = malloc(ids * sizeof *search->ladder_text);
    if (search->probe.found && search->stamps && search->parents && search->depths &&
        search->queue_items && search->pair_items && search->heap.items && search->frames &&
        search->ladder && search->ladder_text)
        return WL_OK;
    wl_search_free(search);
    *out = NULL;
    return WL_ERROR_MEMORY;
}

void wl_search_free(wl_search *search) {
    if (!search)
        return;
    for (size_t i = 0; i < search->frame_count; i++)
        free(search->frames[i].copy);
    free(search->probe.found);
    free(search->stamps);
    free(search->parents);
    free(search->depths);
    free(search->queue_items);
    free(search->pair_items);
    free(search->heap.items);
    free(search->frames);
    free(search->ladder);
    free(search->ladder_text);
    free(search);
}

wl_error wl_search_aim(wl_search *search, const char *begin, const char *target) {
    wl_spelling first, last;
    wl_error error = wl_spell(begin, &first);
    if (!error)
        error = wl_spell(target, &last);
    if (error)
        return error;
    if (first.length != search->dictionary->length || last.length != first.length)
        return WL_ERROR_WRONG_LENGTH;
    wl_letter target_letters[WL_MAX_LENGTH];
    search->target = wl_look_up(search->dictionary, &last, target_letters);
    search->begin = wl_look_up(search->dictionary, &first, search->unlisted_letters);
    wl_write_text(first.points, first.length, search->unlisted_text);
    return WL_OK;
}

void wl_search_reset(wl_search *search, const wl_options *options) {
    size_t ids = search->dictionary->count + 1;
    search->generation += 2;
    if (search->generation + WL_BACKWARD > UINT16_MAX) {
        memset(search->stamps, 0, ids * sizeof *search->stamps);
        search->generation = 2;
    }
    search->queues[0] = (wl_queue){search->queue_items, search->queue_items};
    search->queues[1] = (wl_queue){search->queue_items + ids, search->queue_items + ids};
    search->pairs = (wl_pair_queue){search->pair_items, search->pair_items};
    search->heap.size = search->depth = search->stack_bytes = 0;
    search->expanded = search->probe.compared = 0;
    search->peak_frontier = search->peak_stack_bytes = 0;
    search->best_steps = WL_NO_LADDER;
    search->out_of_memory = false;
    search->has_adjacency = search->index->has_adjacency && wl_is_listed(search, search->begin);
    wl_budget_start(&search->budget, options);
}

/* Recursion counts its bytes as it goes. A queue's follow from which one was used. */
static size_t peak_bytes(const wl_search *search) {
    if (search->peak_stack_bytes > 0)
        return search->peak_stack_bytes;
    if (search->pairs.tail != search->pair_items)
        return search->peak_frontier * sizeof(wl_pair);
    if (search->queues[WL_FORWARD].tail != search->queue_items)
        return search->peak_frontier * sizeof(wl_id);
    return search->peak_frontier * sizeof(wl_candidate);
}

wl_error wl_search_finish(wl_search *search, wl_result *result) {
    wl_measure_frontier(search, 0);
    *result = (wl_result){.expanded = search->expanded,
                          .compared = search->probe.compared,
                          .peak_frontier = search->peak_frontier,
                          .bytes = peak_bytes(search)};
    if (search->budget.stopped) {
        /* It may hold a ladder, but has not proved it the shortest. */
        result->status = WL_BUDGET;
        result->reason = search->budget.stopped;
    } else if (search->best_steps == WL_NO_LADDER) {
        result->status = WL_NONE;
        result->reason = wl_is_listed(search, search->target) ? "the words are not connected"
                                                              : "the target is not listed";
    } else {
        result->status = WL_FOUND;
        result->steps = search->best_steps;
        for (size_t i = 0; i <= result->steps; i++)
            search->ladder_text[i] = wl_search_text(search, search->ladder[i]);
        result->ladder = search->ladder_text;
    }
    return search->out_of_memory ? WL_ERROR_MEMORY : WL_OK;
}

wl_error wl_run(wl_search *search, const wl_solver *solver, const wl_options *options,
                wl_result *result) {
    wl_search_reset(search, options);
    if (wl_is_listed(search, search->target)) {
        if (search->begin == search->target)
            wl_keep_path(search, search->target);
        else
            solver->run(search, search->begin, search->target);
    }
    return wl_search_finish(search, result);
}
