#include "core/build.h"
#include "core/add_drop.h"

#include <stdlib.h>

wl_error wl_adjacency_copy(wl_index *index, const wl_index *source, wl_budget *budget) {
    wl_error error = wl_adjacency_allocate(index, source->edges);
    if (error)
        return error;
    uint32_t *starts = index->arrays[WL_STARTS];
    wl_probe probe = {.found = index->arrays[WL_LISTS], .compared = source->compared};
    starts[0] = 0;
    for (wl_id word = 0; word < index->dictionary->count; word++) {
        if (!wl_budget_allows(budget, probe.compared))
            return WL_ERROR_BUDGET;
        if (source->finder->read_ahead && !source->shelves)
            source->finder->read_ahead(source, word);
        size_t count = wl_find(source, word, &probe).count;
        probe.found += count;
        starts[word + 1] = starts[word] + (uint32_t)count;
    }
    index->compared = probe.compared;
    return WL_OK;
}

/* A finder that keeps the whole graph still does: its lists and the links become one. */
static wl_error flatten(wl_index *index, wl_budget *budget) {
    wl_index *parts = malloc(sizeof *parts);
    if (!parts)
        return WL_ERROR_MEMORY;
    *parts = *index;
    *index = (wl_index){.dictionary = parts->dictionary, .finder = parts->finder};
    uint64_t charged = parts->compared;
    parts->compared = 0;
    wl_error error = wl_adjacency_copy(index, parts, budget);
    index->compared += charged;
    wl_index_free(parts);
    return error;
}

/* An index for each length, and the links between them. */
static wl_error build_shelves(wl_index *index, wl_budget *budget) {
    index->shelves = calloc(WL_SHELVES, sizeof(wl_index *));
    wl_error error = index->shelves ? wl_add_drop_link(index, budget) : WL_ERROR_MEMORY;
    bool keeps_graph = false;
    for (size_t length = 1; length <= WL_MAX_LENGTH && !error; length++) {
        const wl_dictionary *shelf = &index->dictionary->shelves[length];
        if (shelf->count == 0)
            continue;
        error = wl_index_build(&index->shelves[length], shelf, index->finder, budget);
        if (error)
            break;
        const wl_index *part = index->shelves[length];
        keeps_graph = part->has_adjacency;
        index->edges += part->edges;
        index->bytes += part->bytes;
        error = index->bytes > WL_MAX_INDEX_BYTES ? WL_ERROR_INDEX_TOO_LARGE
                                                  : wl_index_charge(index, part->compared, budget);
    }
    return !error && keeps_graph ? flatten(index, budget) : error;
}

wl_error wl_index_build(wl_index **out, const wl_dictionary *dictionary, const wl_finder *finder,
                        wl_budget *budget) {
    wl_index *index = *out = calloc(1, sizeof *index);
    if (!index)
        return WL_ERROR_MEMORY;
    index->dictionary = dictionary;
    index->finder = finder;
    wl_error error = dictionary->shelves ? build_shelves(index, budget)
                     : finder->build     ? finder->build(index, budget)
                                         : WL_OK;
    if (error) {
        wl_index_free(index);
        *out = NULL;
    }
    return error;
}
