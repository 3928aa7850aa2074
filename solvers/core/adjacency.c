#include "core/adjacency.h"

#include <stdlib.h>
#include <string.h>

/* Each edge is stored from both ends. */
wl_error wl_adjacency_allocate(wl_index *index, uint64_t edges) {
    index->has_adjacency = true;
    index->edges = edges;
    size_t starts = (index->dictionary->count + 1) * sizeof(uint32_t);
    wl_error error = wl_index_allocate(index, WL_STARTS, starts);
    return error ? error
                 : wl_index_allocate(index, WL_LISTS, (2 * edges + WL_SLACK) * sizeof(wl_id));
}

wl_error wl_edges_reserve(wl_edges *edges, size_t more) {
    if (edges->count * sizeof(wl_edge) > WL_MAX_INDEX_BYTES)
        return WL_ERROR_INDEX_TOO_LARGE;
    if (edges->count + more < edges->capacity)
        return WL_OK;
    edges->capacity = edges->count + edges->count / 4 + 2 * more + 1;
    wl_edge *grown = realloc(edges->items, edges->capacity * sizeof *grown);
    if (grown)
        edges->items = grown;
    return grown ? WL_OK : WL_ERROR_MEMORY;
}

/* Finds where each list ends, then fills the lists from the back, which leaves their starts. */
wl_error wl_adjacency_pack(wl_index *index, const wl_edges *edges) {
    wl_error error = wl_adjacency_allocate(index, edges->count);
    if (error)
        return error;
    size_t words = index->dictionary->count;
    uint32_t *starts = memset(index->arrays[WL_STARTS], 0, (words + 1) * sizeof *starts);
    wl_id *lists = index->arrays[WL_LISTS];
    for (size_t i = 0; i < edges->count; i++) {
        starts[edges->items[i].ends[0]]++;
        starts[edges->items[i].ends[1]]++;
    }
    for (size_t word = 1; word <= words; word++)
        starts[word] += starts[word - 1];
    for (size_t i = edges->count; i-- > 0;) {
        const wl_id *ends = edges->items[i].ends;
        lists[--starts[ends[0]]] = ends[1];
        lists[--starts[ends[1]]] = ends[0];
    }
    return WL_OK;
}
