/* Build the graph first, the obvious way: compare every pair of words, each up to its second
 * difference. Searching is then as quick as it can be, but building is quadratic. */
#include "neighbors/adjacency.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    wl_id low, high;
} edge;

static bool one_letter_apart(const wl_letter *a, const wl_letter *b, size_t length) {
    size_t differences = 0;
    for (size_t p = 0; p < length && differences < 2; p++)
        differences += a[p] != b[p];
    return differences == 1;
}

static wl_error compare_all_pairs(wl_index *index, wl_budget *budget, edge **edges) {
    const wl_dictionary *dictionary = index->dictionary;
    size_t capacity = 0;
    for (wl_id high = 0; high < dictionary->count; high++) {
        if (!wl_budget_allows(budget, index->compared))
            return WL_ERROR_BUDGET;
        if (index->edges * sizeof(edge) > WL_MAX_INDEX_BYTES)
            return WL_ERROR_INDEX_TOO_LARGE;
        if (index->edges + high >= capacity) {
            capacity = index->edges + index->edges / 4 + dictionary->count;
            edge *grown = realloc(*edges, capacity * sizeof *grown);
            if (!grown)
                return WL_ERROR_MEMORY;
            *edges = grown;
        }
        for (wl_id low = 0; low < high; low++)
            if (one_letter_apart(wl_letters_of(dictionary, low), wl_letters_of(dictionary, high),
                                 dictionary->length))
                (*edges)[index->edges++] = (edge){low, high};
        index->compared += high;
    }
    return WL_OK;
}

/* Finds where each list ends, then fills the lists from the back, which leaves their starts. */
static void pack(wl_index *index, const edge *edges) {
    size_t words = index->dictionary->count;
    uint32_t *starts = memset(index->arrays[WL_STARTS], 0, (words + 1) * sizeof *starts);
    wl_id *lists = index->arrays[WL_LISTS];
    if (!edges)
        return;
    for (size_t i = 0; i < index->edges; i++) {
        starts[edges[i].low]++;
        starts[edges[i].high]++;
    }
    for (size_t word = 1; word <= words; word++)
        starts[word] += starts[word - 1];
    for (size_t i = index->edges; i-- > 0;) {
        lists[--starts[edges[i].low]] = edges[i].high;
        lists[--starts[edges[i].high]] = edges[i].low;
    }
}

static wl_error build_from_pairs(wl_index *index, wl_budget *budget) {
    edge *edges = NULL;
    wl_error error = compare_all_pairs(index, budget, &edges);
    if (!error)
        error = wl_adjacency_allocate(index);
    if (!error)
        pack(index, edges);
    free(edges);
    return error;
}

const wl_finder wl_graph_pairwise = {
    .name = "graph-pairwise",
    .summary = "adjacency lists, built by comparing every pair of words",
    .build_cost = "O(N^2 * L)",
    .find_cost = "O(1)",
    .listed_only = true,
    .build = build_from_pairs,
    .find = wl_adjacency_find,
};
