#include "neighbors/finders.h"

#include <string.h>

#define ADDRESS(name) &(name),
const wl_finder *const wl_finders[WL_FINDER_COUNT] = {WL_FINDERS(ADDRESS)};

const wl_finder *wl_finder_named(const char *name) {
    for (size_t i = 0; i < WL_FINDER_COUNT; i++)
        if (strcmp(wl_finders[i]->name, name) == 0)
            return wl_finders[i];
    return NULL;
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
