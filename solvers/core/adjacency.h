/* Adjacency lists, packed end to end (compressed sparse rows). Both graph finders build this. */
#ifndef WL_ADJACENCY_H
#define WL_ADJACENCY_H

#include "core/finder.h"

enum {
    WL_STARTS, /* where each word's list starts; one more entry ends the last */
    WL_LISTS
};

/* Room for index->edges edges, each stored from both ends. */
static inline wl_error wl_adjacency_allocate(wl_index *index) {
    index->has_adjacency = true;
    size_t starts = (index->dictionary->count + 1) * sizeof(uint32_t);
    wl_error error = wl_index_allocate(index, WL_STARTS, starts);
    return error
               ? error
               : wl_index_allocate(index, WL_LISTS, (2 * index->edges + WL_SLACK) * sizeof(wl_id));
}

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
