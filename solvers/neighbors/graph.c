/* The fast path: ask the buckets about each word once, and keep the answers. Finding neighbors is
 * then two array reads. The price is memory for every edge, and a dense list has very many. */
#include "core/adjacency.h"
#include "core/build.h"
#include "neighbors/finders.h"

static wl_error build_from_buckets(wl_index *index, wl_budget *budget) {
    wl_index *buckets;
    wl_error error = wl_index_build(&buckets, index->dictionary, &wl_buckets, budget);
    if (error)
        return error;
    error = wl_adjacency_copy(index, buckets, budget);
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
