// The peer that does what we do: a breadth-first search from both ends.
#include "peers/peers.h"

#ifdef WITH_NETWORKIT
#include <networkit/distance/BidirectionalBFS.hpp>

namespace {

void *prepare(const plain_graph *graph) {
    auto *made = new NetworKit::Graph(graph->words);
    for (uint32_t word = 0; word < graph->words; word++)
        for (size_t i = graph->starts[word]; i < graph->starts[word + 1]; i++)
            if (word < graph->lists[i])
                made->addEdge(word, graph->lists[i]);
    return made;
}

size_t steps(void *prepared, uint32_t begin, uint32_t target) {
    NetworKit::BidirectionalBFS search(*static_cast<NetworKit::Graph *>(prepared), begin, target);
    search.run();
    return begin == target ? 0 : search.getPath().size() + 1; // the path leaves out both ends
}

void release(void *prepared) {
    delete static_cast<NetworKit::Graph *>(prepared);
}

} // namespace

const peer networkit_peer = {prepare, steps, release};
#else
const peer networkit_peer = {};
#endif
