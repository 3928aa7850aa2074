/* The fast path: ask the buckets about each word once, and keep the answers. Finding neighbors is
 * then two array reads. The price is memory for every edge, and a dense list has very many. */
#include "core/adjacency.h"
#include "neighbors/finders.h"

static wl_error copy_answers(wl_index *index, const wl_index *buckets, wl_budget *budget) {
    uint32_t *starts = index->arrays[WL_STARTS];
    wl_probe probe = {.found = index->arrays[WL_LISTS], .compared = buckets->compared};
    starts[0] = 0;
    for (wl_id word = 0; word < index->dictionary->count; word++) {
        if (!wl_budget_allows(budget, probe.compared))
            return WL_ERROR_BUDGET;
        size_t count = wl_buckets.find(buckets, word, &probe).count;
        probe.found += count;
        starts[word + 1] = starts[word] + (uint32_t)count;
    }
    index->compared = probe.compared;
    return WL_OK;
}

static wl_error build_from_buckets(wl_index *index, wl_budget *budget) {
    wl_index *buckets;
    wl_error error = wl_index_build(&buckets, index->dictionary, &wl_buckets, budget);
    if (error)
        return error;
    index->edges = buckets->edges;
    error = wl_adjacency_allocate(index);
    if (!error)
        error = copy_answers(index, buckets, budget);
    wl_index_free(buckets);
    return error;
}

const wl_finder wl_graph = {
    .info.name = "graph",
    .info.summary = "adjacency lists, built in time linear in words plus edges",
    .info.build_cost = "O(N * L + E)",
    .info.find_cost = "O(1)",
    .listed_only = true,
    .build = build_from_buckets,
    .find = wl_adjacency_find,
};
