/* `make bench-peers`: each of the engine's speed targets, as a ratio of two times that are taken
 * in turn in one run. It fails if any two contenders disagree on an answer. */
#include "peers/race.h"

#include "measure/statistics.h"
#include "support/console.h"
#include "support/table.h"
#include "support/text.h"

enum { MAX_ROUNDS = 9, SCAN_QUERIES = 20 };

enum {
    IGRAPH,
    BOOST,
    NETWORKIT,
    FUSED,
    LEVEL,
    PAIR,
    BOTH_ENDS,
    TUNED,
    TABLE,
    PROGRAM,
    WEIGHTED,
    DIJKSTRA,
    HISTOGRAM,
    STATS,
    BUILD_TABLE,
    MAP,
    GRAPH,
    SCAN,
    SIMD,
    WC,
    COLD,
    ADD_DROP,
    SMALL,
    LARGE,
    CONTENDERS
};

static double run_once(arena *on, size_t contender) {
    switch (contender) {
    case IGRAPH: return ask_peer(on, &igraph_peer, on->steps);
    case BOOST: return ask_peer(on, &boost_peer, on->steps);
    case NETWORKIT: return networkit_peer.prepare ? ask_peer(on, &networkit_peer, on->steps) : 0;
    case FUSED: return ask_peer(on, &fused_peer, on->steps);
    case LEVEL: return ask_us(on, "bfs-level", "graph", QUERIES);
    case PAIR: return ask_us(on, "bfs-pair", "graph", QUERIES);
    case BOTH_ENDS: return ask_us(on, "bfs-bidirectional", "graph", QUERIES);
    case TUNED: return ask_us(on, "bfs-tuned", "graph", QUERIES);
    case TABLE: return ask_us(on, "table", "graph", QUERIES);
    case PROGRAM: return ask_through_program(on);
    case WEIGHTED: return ask_peer(on, &igraph_weighted_peer, on->costs);
    case DIJKSTRA: return ask_us_for_cost(on, "dijkstra");
    case HISTOGRAM: return their_distances(on);
    case STATS: return our_distances(on);
    case BUILD_TABLE: return build_table(on);
    case MAP: return build_graph(on, false);
    case GRAPH: return build_graph(on, true);
    case SCAN: return ask_us(on, "bfs-bidirectional", "scan", SCAN_QUERIES);
    case SIMD: return ask_us(on, "bfs-bidirectional", "scan-simd", SCAN_QUERIES);
    case WC: return count_words(on);
    case COLD: return solve_cold(on, false);
    case ADD_DROP: return solve_cold(on, true);
    case SMALL: return solve_generated(on, &on->small);
    default: return solve_generated(on, &on->large);
    }
}

static void print_ratios(double times[CONTENDERS][MAX_ROUNDS], size_t rounds) {
    static const struct {
        const char *ours, *theirs;
        size_t our_time, their_time;
        double target;
    } rows[] = {
        {"bfs-tuned", "NetworKit BidirectionalBFS", TUNED, NETWORKIT, 3.5},
        {"bfs-bidirectional", "NetworKit BidirectionalBFS", BOTH_ENDS, NETWORKIT, 1.2},
        {"bfs-tuned", "bfs-bidirectional", TUNED, BOTH_ENDS, 0},
        {"table", "NetworKit BidirectionalBFS", TABLE, NETWORKIT, 20},
        {"table", "Boost BFS", TABLE, BOOST, 250},
        {"building table", "igraph_path_length_hist", BUILD_TABLE, HISTOGRAM, 80},
        {"bfs-bidirectional", "igraph_get_shortest_path", BOTH_ENDS, IGRAPH, 50},
        {"solve --queries", "igraph_get_shortest_path", PROGRAM, IGRAPH, 40},
        {"bfs-bidirectional", "Boost BFS", BOTH_ENDS, BOOST, 20},
        {"bfs-pair", "igraph_get_shortest_path", PAIR, IGRAPH, 0},
        {"bfs-pair", "Boost BFS", PAIR, BOOST, 0},
        {"bfs-level", "hand-fused BFS", LEVEL, FUSED, 0},
        {"dijkstra", "igraph's Dijkstra", DIJKSTRA, WEIGHTED, 3},
        {"all distances", "igraph_path_length_hist", STATS, HISTOGRAM, 100},
        {"building graph", "std::unordered_map", GRAPH, MAP, 8},
        {"scan-simd", "scan", SIMD, SCAN, 15},
        {"cold solve", "wc -w", COLD, WC, 1},
        {"cold solve --add-drop", "wc -w", ADD_DROP, WC, 0.1},
        {"1,000,000 words, an item", "100,000 words, an item", LARGE, SMALL, 0.75},
    };
    g_autoptr(table) grid = table_new("ours|>time|against|>time|>speed-up|>95% interval|>target|");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].their_time == NETWORKIT && !networkit_peer.prepare)
            continue;
        const double *ours = times[rows[i].our_time], *theirs = times[rows[i].their_time];
        double ratios[MAX_ROUNDS];
        for (size_t round = 0; round < rounds; round++)
            ratios[round] = theirs[round] / ours[round];
        estimate ratio = median_of(ratios, rounds);
        table_add(grid, "%s", rows[i].ours);
        table_add(grid, "%s", duration_label(median_of(ours, rounds).value * 1e9).text);
        table_add(grid, "%s", rows[i].theirs);
        table_add(grid, "%s", duration_label(median_of(theirs, rounds).value * 1e9).text);
        table_add(grid, "%s", ratio_label(ratio.value).text);
        table_add(grid, "%s-%s", ratio_label(ratio.low).text, ratio_label(ratio.high).text);
        table_add(grid, "%s", rows[i].target > 0 ? ratio_label(rows[i].target).text : "");
        table_add(grid, "%s", ratio.value < rows[i].target ? "missed" : "");
    }
    table_print(grid);
}

static void print_memory(const char *what, double bytes, double target) {
    printf("%s: %s (target: %s)%s\n", what, bytes_label(bytes).text, bytes_label(target).text,
           bytes > target ? ", missed" : "");
}

int main(int count, char **arguments) {
    console_start();
    guint64 rounds = MAX_ROUNDS;
    if (count < 3 || count > 4 ||
        (count == 4 && !g_ascii_string_to_unsigned(arguments[3], 10, 1, MAX_ROUNDS, &rounds, NULL)))
        fail("usage: peers LADDER WORD-LIST [ROUNDS, from 1 to %d]", MAX_ROUNDS);
    g_setenv("LC_ALL", "C", TRUE);
    static arena on;
    arena_prepare(&on, arguments[1], arguments[2]);
    double times[CONTENDERS][MAX_ROUNDS];
    for (size_t round = 0; round < rounds; round++) {
        progress("round %zu of %zu", round + 1, (size_t)rounds);
        for (size_t contender = 0; contender < CONTENDERS; contender++) {
            times[contender][round] = run_once(&on, contender);
            finish_if_stopped();
        }
    }
    print_ratios(times, rounds);
    putchar('\n');
    print_memory("Memory of the table", (double)on.table_bytes, 80e6);
    print_memory("Peak memory for 1,000,000 words", peak_of_generated(&on, &on.large), 150e6);
    print_memory("Peak memory for a cold solve --add-drop", peak_of_add_drop(&on), 200e6);
    puts("igraph and Boost search from one end only, as bfs-pair does.");
    if (!networkit_peer.prepare)
        puts("Left out: the three rows against NetworKit, the one peer that searches from both "
             "ends. "
             "It is installed with micromamba.");
    finish(EXIT_DONE);
}
