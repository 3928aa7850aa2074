/* Build the graph first, the obvious way: compare every pair of words, each up to its second
 * difference. Searching is then as quick as it can be, but building is quadratic. */
#include "core/adjacency.h"

#include <stdlib.h>

static bool one_letter_apart(const wl_letter *a, const wl_letter *b, size_t length) {
    size_t differences = 0;
    for (size_t p = 0; p < length && differences < 2; p++)
        differences += a[p] != b[p];
    return differences == 1;
}

static wl_error compare_all_pairs(wl_index *index, wl_budget *budget, wl_edges *edges) {
    const wl_dictionary *dictionary = index->dictionary;
    for (wl_id high = 0; high < dictionary->count; high++) {
        if (!wl_budget_allows(budget, index->compared))
            return WL_ERROR_BUDGET;
        wl_error error = wl_edges_reserve(edges, high);
        if (error)
            return error;
        for (wl_id low = 0; low < high; low++)
            if (one_letter_apart(wl_letters_of(dictionary, low), wl_letters_of(dictionary, high),
                                 dictionary->length))
                edges->items[edges->count++] = (wl_edge){{low, high}};
        index->compared += high;
    }
    return WL_OK;
}

static wl_error build_from_pairs(wl_index *index, wl_budget *budget) {
    wl_edges edges = {0};
    wl_error error = compare_all_pairs(index, budget, &edges);
    if (!error)
        error = wl_adjacency_pack(index, &edges);
    free(edges.items);
    return error;
}

const wl_finder wl_graph_pairwise = {
    .info.name = "graph-pairwise",
    .info.summary = "adjacency lists, built by comparing every pair of words",
    .info.build_cost = "O(N^2 * L)",
    .info.find_cost = "O(1)",
    .listed_only = true,
    .build = build_from_pairs,
    .find = wl_adjacency_find,
};
