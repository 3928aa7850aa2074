#include "peers/peers.h"

#include <glib.h>
#include <igraph.h>

typedef struct {
    igraph_t graph;
    igraph_vector_t costs;
    igraph_vector_int_t path;
} prepared_igraph;

static void *prepare(const plain_graph *graph) {
    prepared_igraph *made = g_new(prepared_igraph, 1);
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 0);
    igraph_vector_init(&made->costs, 0);
    for (uint32_t word = 0; word < graph->words; word++) {
        for (size_t i = graph->starts[word]; i < graph->starts[word + 1]; i++) {
            if (word < graph->lists[i]) {
                igraph_vector_int_push_back(&ends, word);
                igraph_vector_int_push_back(&ends, graph->lists[i]);
                igraph_vector_push_back(&made->costs, graph->costs[i]);
            }
        }
    }
    igraph_create(&made->graph, &ends, (igraph_integer_t)graph->words, IGRAPH_UNDIRECTED);
    igraph_vector_int_destroy(&ends);
    igraph_vector_int_init(&made->path, 0);
    return made;
}

static size_t steps(void *prepared, uint32_t begin, uint32_t target) {
    prepared_igraph *made = prepared;
#if IGRAPH_VERSION_MAJOR >= 1 /* which takes weights here */
    igraph_get_shortest_path(&made->graph, NULL, &made->path, NULL, begin, target, IGRAPH_ALL);
#else
    igraph_get_shortest_path(&made->graph, &made->path, NULL, begin, target, IGRAPH_ALL);
#endif
    return (size_t)igraph_vector_int_size(&made->path) - 1;
}

static size_t cost(void *prepared, uint32_t begin, uint32_t target) {
    prepared_igraph *made = prepared;
    igraph_get_shortest_path_dijkstra(&made->graph, NULL, &made->path, begin, target, &made->costs,
                                      IGRAPH_ALL);
    double total = 0;
    for (igraph_integer_t i = 0; i < igraph_vector_int_size(&made->path); i++)
        total += VECTOR(made->costs)[VECTOR(made->path)[i]];
    return (size_t)total;
}

static void release(void *prepared) {
    prepared_igraph *made = prepared;
    igraph_vector_int_destroy(&made->path);
    igraph_vector_destroy(&made->costs);
    igraph_destroy(&made->graph);
    g_free(made);
}

const peer igraph_peer = {prepare, steps, release}, igraph_weighted_peer = {prepare, cost, release};

size_t igraph_all_distances(void *prepared, uint64_t *pairs_by_steps) {
    igraph_vector_t histogram;
    igraph_vector_init(&histogram, 0);
    igraph_path_length_hist(&((prepared_igraph *)prepared)->graph, &histogram, NULL, false);
    size_t diameter = (size_t)igraph_vector_size(&histogram);
    for (size_t k = 0; k < diameter; k++)
        pairs_by_steps[k] = (uint64_t)VECTOR(histogram)[k];
    igraph_vector_destroy(&histogram);
    return diameter;
}
