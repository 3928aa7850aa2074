/* Adjacency lists, packed end to end (compressed sparse rows). Both graph finders build this. */
#ifndef WL_ADJACENCY_H
#define WL_ADJACENCY_H

#include "core/finder.h"

enum {
    WL_STARTS, /* where each word's list starts; one more entry ends the last */
    WL_LISTS
};

typedef struct {
    wl_id ends[2];
} wl_edge;

typedef struct {
    wl_edge *items; /* the caller frees them */
    size_t count, capacity;
} wl_edges;

/* Makes room for `more` edges. */
wl_error wl_edges_reserve(wl_edges *edges, size_t more);

/* Gives `index` room for the lists of so many edges, uninitialized. */
wl_error wl_adjacency_allocate(wl_index *index, uint64_t edges);

/* Gives `index` these edges. A word's list is in the order in which its edges came. */
wl_error wl_adjacency_pack(wl_index *index, const wl_edges *edges);

static inline wl_span wl_adjacent(const wl_index *index, wl_id word) {
    const uint32_t *starts = index->arrays[WL_STARTS];
    const wl_id *lists = index->arrays[WL_LISTS];
    return (wl_span){lists + starts[word], starts[word + 1] - starts[word]};
}

static inline wl_span wl_adjacency_find(const wl_index *index, wl_id word, wl_probe *probe) {
    wl_span neighbors = wl_adjacent(index, word);
    probe->compared += neighbors.count;
    return neighbors;
}

#endif
