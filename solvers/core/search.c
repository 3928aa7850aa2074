/* The life of a search context, and of one query in it. */
#include "core/search.h"
#include "core/lookup.h"

#include <stdlib.h>
#include <string.h>

/* So that a short list of neighbors never straddles two pages, where wide stores are slow. */
enum { FOUND_ALIGNMENT = 256 };

enum { STORES = 4 };

static wl_store *store_at(wl_search *search, size_t number) {
    return (wl_store *[STORES]){&search->queues[0].store, &search->queues[1].store,
                                &search->pairs.store, &search->heap.store}[number];
}

wl_error wl_search_new(wl_search **out, const wl_index *index) {
    wl_search *search = *out = calloc(1, sizeof *search);
    if (!search)
        return WL_ERROR_MEMORY;
    size_t ids = index->dictionary->count + 1;
    search->index = index;
    search->dictionary = index->dictionary;
    for (size_t i = 0; i < STORES; i++)
        store_at(search, i)->search = search;
    /* Zeroed, so that a solver that reads what it never wrote still gets a word's id. Memory that
     * it never touches is never paged in. */
    search->found_memory = calloc((ids + WL_SLACK) * sizeof(wl_id) + FOUND_ALIGNMENT, 1);
    search->stamps = calloc(ids, sizeof *search->stamps);
    search->parents = calloc(ids, sizeof *search->parents);
    search->depths = calloc(ids, sizeof *search->depths);
    search->ladder = malloc(ids * sizeof *search->ladder);
    search->ladder_text = malloc(ids * sizeof *search->ladder_text);
    if (search->found_memory && search->stamps && search->parents && search->depths &&
        search->ladder && search->ladder_text) {
        size_t padding = -(uintptr_t)search->found_memory % FOUND_ALIGNMENT;
        search->probe.found = search->found_memory + padding / sizeof(wl_id);
        return WL_OK;
    }
    wl_search_free(search);
    *out = NULL;
    return WL_ERROR_MEMORY;
}

static void free_outgrown(wl_search *search) {
    while (search->outgrown) {
        wl_copy *copy = search->outgrown;
        search->outgrown = copy->outgrown;
        free(copy);
    }
}

void wl_search_free(wl_search *search) {
    if (!search)
        return;
    for (size_t i = 0; i < search->frame_count; i++)
        free(search->frames[i].copy);
    for (size_t i = 0; i < STORES; i++)
        free(store_at(search, i)->start);
    free_outgrown(search);
    free(search->found_memory);
    free(search->stamps);
    free(search->parents);
    free(search->depths);
    free(search->frames);
    free(search->scratch);
    free(search->ladder);
    free(search->ladder_text);
    free(search);
}

static bool is_banned(const wl_search *search, wl_id word, const char *text) {
    const wl_dictionary *avoided = search->dictionary->avoided;
    return avoided && !wl_is_listed(search, word) &&
           wl_dictionary_find(avoided, text) != WL_NO_WORD;
}

wl_error wl_search_aim(wl_search *search, const char *begin, const char *target) {
    wl_spelling *first = &search->unlisted, last;
    search->listing = false;
    wl_error error = wl_spell(begin, first);
    if (!error)
        error = wl_spell(target, &last);
    if (error)
        return error;
    if (!wl_has_length(search->dictionary, first->length) ||
        !wl_has_length(search->dictionary, last.length))
        return WL_ERROR_WRONG_LENGTH;
    wl_letter target_letters[WL_MAX_LENGTH];
    search->target = wl_look_up(search->dictionary, &last, target_letters);
    search->begin = wl_look_up(search->dictionary, first, search->unlisted_letters);
    search->banned = is_banned(search, search->begin, begin)     ? "the first word is banned"
                     : is_banned(search, search->target, target) ? "the target is banned"
                                                                 : NULL;
    wl_write_text(first->points, first->length, search->unlisted_text);
    return WL_OK;
}

void wl_search_reset(wl_search *search, const wl_options *options) {
    size_t ids = search->dictionary->count + 1;
    search->generation += 2;
    if (search->generation + WL_BACKWARD > UINT16_MAX) {
        memset(search->stamps, 0, ids * sizeof *search->stamps);
        search->generation = 2;
    }
    for (size_t i = 0; i < STORES; i++) {
        wl_store *store = store_at(search, i);
        store->head = store->tail = store->start;
        store->idle_looks = 0;
    }
    free_outgrown(search);
    search->id_count = ids - wl_is_listed(search, search->begin);
    search->depth = search->stack_bytes = 0;
    search->expanded = search->probe.compared = 0;
    search->peak_frontier = search->peak_depth = search->peak_bytes = 0;
    search->heap.used = false;
    search->solver = NULL;
    search->best_steps = WL_NO_LADDER;
    search->out_of_memory = search->observed = search->listing = false;
    search->has_adjacency = search->index->has_adjacency && wl_is_listed(search, search->begin);
    wl_budget_start(&search->budget, options);
}

void wl_search_attempt(wl_search *search, void (*work)(void *data), void *data) {
    search->stack_start = (uintptr_t)__builtin_frame_address(0);
    wl_run_with_escape(&search->escape, work, data);
}

void *wl_scratch(wl_search *search, size_t bytes) {
    if (bytes > search->scratch_bytes) {
        free(search->scratch);
        search->scratch = malloc(bytes);
        search->scratch_bytes = search->scratch ? bytes : 0;
    }
    if (!search->scratch)
        wl_give_up_for_memory(search);
    return search->scratch;
}

void wl_give_up(wl_search *search, const char *reason) {
    wl_budget_stop(&search->budget, reason);
    wl_escape_now(&search->escape);
}

void wl_give_up_for_memory(wl_search *search) {
    search->out_of_memory = true;
    wl_give_up(search, "memory ran out");
}

const char *const *wl_spell_ladder(wl_search *search) {
    for (size_t i = 0; i <= search->best_steps; i++)
        search->ladder_text[i] = wl_search_text(search, search->ladder[i]);
    return search->ladder_text;
}

/* Recursion and bfs-tuned count their bytes as they go. A queue's follow from which one was used.
 * If none was, the solver has an array of its own, which cannot be measured from here. */
static size_t frontier_bytes(const wl_search *search) {
    if (search->peak_bytes > 0)
        return search->peak_bytes;
    if (search->pairs.store.tail != search->pairs.store.start)
        return search->peak_frontier * sizeof(wl_pair);
    for (wl_side side = WL_FORWARD; side <= WL_BACKWARD; side++)
        if (search->queues[side].store.tail != search->queues[side].store.start)
            return search->peak_frontier * sizeof(wl_id);
    return search->heap.used ? search->peak_frontier * sizeof(wl_candidate) : 0;
}

wl_error wl_search_finish(wl_search *search, wl_result *result) {
    if (!search->budget.stopped)
        wl_measure_frontier(search, 0);
    if (search->peak_depth > search->peak_frontier)
        search->peak_frontier = search->peak_depth;
    size_t bytes = frontier_bytes(search);
    if (bytes == 0)
        search->peak_frontier = 0;
    *result = (wl_result){.expanded = search->expanded,
                          .compared = search->probe.compared,
                          .peak_frontier = search->peak_frontier,
                          .bytes = bytes};
    if (search->budget.stopped) {
        /* It may hold a ladder, but has not proved it the shortest. */
        result->status = WL_BUDGET;
        result->reason = search->budget.stopped;
    } else if (search->best_steps == WL_NO_LADDER) {
        result->status = WL_NONE;
        result->reason = search->banned                         ? search->banned
                         : wl_is_listed(search, search->target) ? "the words are not connected"
                                                                : "the target is not listed";
    } else {
        result->status = WL_FOUND;
        result->steps = search->best_steps;
        result->ladder = wl_spell_ladder(search);
    }
    return search->out_of_memory ? WL_ERROR_MEMORY : WL_OK;
}
