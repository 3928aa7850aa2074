#include "core/tables.h"

#include <stdlib.h>

wl_error wl_index_allocate(wl_index *index, size_t which, uint64_t bytes) {
    if (index->bytes + bytes > WL_MAX_INDEX_BYTES)
        return WL_ERROR_INDEX_TOO_LARGE;
    index->bytes += bytes;
    index->arrays[which] = malloc(bytes ? bytes : 1);
    return index->arrays[which] ? WL_OK : WL_ERROR_MEMORY;
}

wl_error wl_index_build(wl_index **out, const wl_dictionary *dictionary, const wl_finder *finder,
                        wl_budget *budget) {
    wl_index *index = *out = calloc(1, sizeof *index);
    if (!index)
        return WL_ERROR_MEMORY;
    index->dictionary = dictionary;
    index->finder = finder;
    wl_error error = finder->build ? finder->build(index, budget) : WL_OK;
    if (error) {
        wl_index_free(index);
        *out = NULL;
    }
    return error;
}

/* Uses the finder that the options name, or else the first of `choices` that fits. */
static wl_error build_first_fit(wl_index **out, const wl_dictionary *dictionary,
                                const wl_options *options, const wl_finder *const *choices) {
    *out = NULL;
    wl_budget budget;
    wl_budget_start(&budget, options);
    if (budget.limits.neighbors) {
        const wl_finder *finder = wl_finder_named(budget.limits.neighbors);
        return finder ? wl_index_build(out, dictionary, finder, &budget) : WL_ERROR_UNKNOWN_NAME;
    }
    wl_error error = WL_ERROR_INDEX_TOO_LARGE;
    for (; *choices && error == WL_ERROR_INDEX_TOO_LARGE; choices++)
        error = wl_index_build(out, dictionary, *choices, &budget);
    return error;
}

/* Each answers more slowly than the one before, and is smaller. */
static const wl_finder *const fastest_first[] = {&wl_graph, &wl_buckets, &wl_alphabet, NULL};

wl_error wl_index_new(wl_index **out, const wl_dictionary *dictionary, const wl_options *options) {
    return build_first_fit(out, dictionary, options, fastest_first);
}

wl_error wl_index_new_for_one_query(wl_index **out, const wl_dictionary *dictionary,
                                    const wl_options *options) {
    return build_first_fit(out, dictionary, options, fastest_first + 1);
}

void wl_index_free(wl_index *index) {
    if (!index)
        return;
    for (size_t i = 0; i < WL_INDEX_ARRAYS; i++)
        free(index->arrays[i]);
    free(index);
}
