#include "neighbors/finders.h"
#include "core/build.h"

#include <string.h>

#define ADDRESS(name) &(name),
static const wl_finder *const finders[] = {WL_FINDERS(ADDRESS)};
enum { FINDER_COUNT = sizeof finders / sizeof(wl_finder *) };

static const wl_finder *finder_named(const char *name) {
    for (size_t i = 0; name && i < FINDER_COUNT; i++)
        if (strcmp(finders[i]->info.name, name) == 0)
            return finders[i];
    return NULL;
}

const wl_finder_info *wl_finder_at(size_t number) {
    return number < FINDER_COUNT ? &finders[number]->info : NULL;
}

const wl_finder_info *wl_finder_named(const char *name) {
    const wl_finder *finder = finder_named(name);
    return finder ? &finder->info : NULL;
}

/* Uses the finder that the options name, or else the first of `choices` that fits. */
static wl_error build_first_fit(wl_index **out, const wl_dictionary *dictionary,
                                const wl_options *options, const wl_finder *const *choices) {
    *out = NULL;
    wl_budget budget;
    wl_budget_start(&budget, options);
    if (budget.limits.neighbors) {
        const wl_finder *finder = finder_named(budget.limits.neighbors);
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
