/* Neighbors of other lengths, for every finder. */
#ifndef WL_ADD_DROP_H
#define WL_ADD_DROP_H

#include "core/adjacency.h"

/* Gives `index` the edges between words of different lengths. */
wl_error wl_add_drop_link(wl_index *index, wl_budget *budget);
wl_span wl_add_drop_find(const wl_index *index, wl_id word, wl_probe *probe);

/* A listed word's neighbors, in any index. */
static inline wl_span wl_find(const wl_index *index, wl_id word, wl_probe *probe) {
    if (index->has_adjacency)
        return wl_adjacency_find(index, word, probe);
    if (index->shelves)
        return wl_add_drop_find(index, word, probe);
    probe->letters = wl_letters_of(index->dictionary, word);
    return index->finder->find(index, word, probe);
}

#endif
