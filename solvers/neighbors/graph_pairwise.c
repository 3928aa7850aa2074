/* Build the graph first, the obvious way: compare every pair of words, each up to its second
 * difference. Searching is then as quick as it can be, but building is quadratic. */
#include "core/adjacency.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    wl_id low, high;
} edge;

typedef struct {
    edge *items;
    size_t count, capacity;
} edge_list;

static bool one_letter_apart(const wl_letter *a, const wl_letter *b, size_t length) {
    size_t differences = 0;
    for (size_t p = 0; p < length && differences < 2; p++)
        differences += a[p] != b[p];
    return differences == 1;
}

static wl_error compare_all_pairs(wl_index *index, wl_budget *budget, edge_list *edges) {
    const wl_dictionary *dictionary = index->dictionary;
    for (wl_id high = 0; high < dictionary->count; high++) {
        if (!wl_budget_allows(budget, index->compared))
            return WL_ERROR_BUDGET;
        if (edges->count * sizeof(edge) > WL_MAX_INDEX_BYTES)
            return WL_ERROR_INDEX_TOO_LARGE;
        if (edges->count + high >= edges->capacity) {
            edges->capacity = edges->count + edges->count / 4 + dictionary->count;
            edge *grown = realloc(edges->items, edges->capacity * sizeof *grown);
            if (!grown)
                return WL_ERROR_MEMORY;
            edges->items = grown;
        }
        for (wl_id low = 0; low < high; low++)
            if (one_letter_apart(wl_letters_of(dictionary, low), wl_letters_of(dictionary, high),
                                 dictionary->length))
                edges->items[edges->count++] = (edge){low, high};
        index->compared += high;
    }
    return WL_OK;
}

/* Finds where each list ends, then fills the lists from the back, which leaves their starts. */
static void pack(wl_index *index, const edge_list *edges) {
    size_t words = index->dictionary->count;
    uint32_t *starts = memset(index->arrays[WL_STARTS], 0, (words + 1) * sizeof *starts);
    wl_id *lists = index->arrays[WL_LISTS];
    for (size_t i = 0; i < edges->count; i++) {
        starts[edges->items[i].low]++;
        starts[edges->items[i].high]++;
    }
    for (size_t word = 1; word <= words; word++)
        starts[word] += starts[word - 1];
    for (size_t i = edges->count; i-- > 0;) {
        lists[--starts[edges->items[i].low]] = edges->items[i].high;
        lists[--starts[edges->items[i].high]] = edges->items[i].low;
    }
}

static wl_error build_from_pairs(wl_index *index, wl_budget *budget) {
    edge_list edges = {0};
    wl_error error = compare_all_pairs(index, budget, &edges);
    index->edges = edges.count;
    if (!error)
        error = wl_adjacency_allocate(index);
    if (!error)
        pack(index, &edges);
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
