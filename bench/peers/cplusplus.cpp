// The two peers that are written in C++: Boost's BFS, and the usual wildcard map.
#include "peers/peers.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, uint32_t, uint32_t>;

struct prepared_boost {
    csr graph;
    std::vector<uint32_t> parents;
    std::vector<boost::default_color_type> colors;
};

// Boost's documented way to stop a search early is to throw.
struct found {};

struct stop_at_target : boost::default_bfs_visitor {
    uint32_t *parents, goal;

    void tree_edge(csr::edge_descriptor edge, const csr &graph) const {
        parents[boost::target(edge, graph)] = boost::source(edge, graph);
        if (boost::target(edge, graph) == goal)
            throw found{};
    }
};

void *prepare(const plain_graph *graph) {
    std::vector<std::pair<uint32_t, uint32_t>> edges;
    for (uint32_t word = 0; word < graph->words; word++)
        for (size_t i = graph->starts[word]; i < graph->starts[word + 1]; i++)
            edges.emplace_back(word, graph->lists[i]);
    return new prepared_boost{
        csr(boost::edges_are_sorted, edges.begin(), edges.end(), graph->words),
        std::vector<uint32_t>(graph->words), std::vector<boost::default_color_type>(graph->words)};
}

size_t steps(void *prepared, uint32_t begin, uint32_t target) {
    auto *made = static_cast<prepared_boost *>(prepared);
    size_t count = 0;
    try {
        boost::queue<uint32_t> queue;
        boost::breadth_first_search(made->graph, &begin, &begin + 1, queue,
                                    stop_at_target{{}, made->parents.data(), target},
                                    made->colors.data());
    } catch (const found &) {
        for (uint32_t word = target; word != begin; word = made->parents[word])
            count++;
    }
    return count;
}

void release(void *prepared) {
    delete static_cast<prepared_boost *>(prepared);
}

} // namespace

const peer boost_peer = {prepare, steps, release};

uint64_t fill_unordered_map(const char *const *words, size_t count) {
    std::unordered_map<std::string, std::vector<uint32_t>> buckets;
    uint64_t edges = 0;
    for (uint32_t word = 0; word < count; word++) {
        std::string pattern = words[word];
        for (char &letter : pattern) {
            char original = letter;
            letter = '*';
            std::vector<uint32_t> &bucket = buckets[pattern];
            edges += bucket.size();
            bucket.push_back(word);
            letter = original;
        }
    }
    return edges;
}
