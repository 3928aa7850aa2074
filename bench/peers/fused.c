/* bfs-level on the graph finder as one loop, with no counters, budget or trace: the yardstick for
 * what the solvers' common interface costs. */
#include "peers/peers.h"

#include <glib.h>

typedef struct {
    plain_graph graph;
    uint32_t generation;
    uint32_t arrays[]; /* stamps, parents and the queue */
} prepared_fused;

static void *prepare(const plain_graph *graph) {
    prepared_fused *made = g_malloc0(sizeof *made + (3 * graph->words + 1) * sizeof(uint32_t));
    made->graph = *graph;
    return made;
}

static size_t steps(void *prepared, uint32_t begin, uint32_t target) {
    prepared_fused *made = prepared;
    const uint32_t *starts = made->graph.starts, *lists = made->graph.lists;
    uint32_t *stamps = made->arrays, *parents = stamps + made->graph.words;
    uint32_t *head = parents + made->graph.words, *tail = head, generation = ++made->generation;
    stamps[begin] = generation;
    for (*tail++ = begin; head < tail && stamps[target] != generation;) {
        uint32_t word = *head++;
        uint32_t *fresh = tail;
        for (size_t i = starts[word], end = starts[word + 1]; i < end; i++) {
            *tail = lists[i];
            tail += stamps[lists[i]] != generation;
        }
        for (; fresh < tail; fresh++) {
            stamps[*fresh] = generation;
            parents[*fresh] = word;
        }
    }
    size_t count = 0;
    for (uint32_t word = target; word != begin; word = parents[word])
        count++;
    return count;
}

const peer fused_peer = {prepare, steps, g_free};
