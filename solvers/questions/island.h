/* One island of the graph, laid out for being searched from every one of its words.
 *
 * The k words of a wildcard bucket have k * (k - 1) / 2 edges. A large bucket is kept as one more
 * node instead, a hub, that is joined to each of them and takes no step to pass. So an island takes
 * O(N * L) memory and O(N * L) time to cross, however dense it is. */
#ifndef WL_ISLAND_H
#define WL_ISLAND_H

#include "core/finder.h"

typedef struct {
    wl_span words;     /* in breadth-first order */
    size_t nodes;      /* the words are numbered from 0, and the hubs after them */
    wl_id *word_of;    /* each node that is a word */
    uint32_t *node_of; /* each word, by its id */
    uint32_t *starts;  /* of each node's list; one more entry ends the last */
    uint32_t *lists;

    const wl_index *buckets;
    uint32_t *degrees; /* of each word, by its id */
    uint32_t *scratch;
    size_t most_nodes; /* that an island can have */
} wl_island;

/* Room for any island of up to `most_words`. Call wl_island_clear even if it fails. O(N * L). */
wl_error wl_island_reserve(wl_island *island, const wl_index *buckets, size_t most_words);
void wl_island_clear(wl_island *island);

/* Numbers the words as they come, which keeps neighbors close in memory; or by degree, so that a
 * loop over their lists runs the same number of times for word after word, and is predicted. */
void wl_island_lay_out(wl_island *island, wl_span words, bool by_degree);

#endif
