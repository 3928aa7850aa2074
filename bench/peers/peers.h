/* The searches that `make bench-peers` races ours against. Each copies the graph first. */
#ifndef PEERS_PEERS_H
#define PEERS_PEERS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Word w's neighbors are lists[starts[w]] up to lists[starts[w + 1]]. */
typedef struct {
    size_t words;
    const uint32_t *starts, *lists;
    const uint32_t *costs; /* of the edges in `lists`; the same both ways */
} plain_graph;

typedef struct {
    void *(*prepare)(const plain_graph *graph);
    /* Finds a path between two connected words, and returns its steps or its cost. */
    size_t (*answer)(void *prepared, uint32_t begin, uint32_t target);
    void (*release)(void *prepared);
} peer;

extern const peer igraph_peer, igraph_weighted_peer, boost_peer, fused_peer;

/* All NULL if the race was built without it. */
extern const peer networkit_peer;

/* Fills `pairs_by_steps`, which has room for every word, and returns the diameter. */
size_t igraph_all_distances(void *prepared, uint64_t *pairs_by_steps);

/* Puts the words in wildcard buckets in a std::unordered_map, and returns the edges in them. */
uint64_t fill_unordered_map(const char *const *words, size_t count);

#ifdef __cplusplus
}
#endif
#endif
