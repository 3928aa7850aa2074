/* `make bench-peers`: the engine's speed against others, as ratios of two times that are taken
 * in turn in one run. It fails if any two contenders disagree on an answer. */
#include "peers/race.h"

#include "measure/statistics.h"
#include "support/console.h"
#include "support/table.h"
#include "support/text.h"

enum { MAX_ROUNDS = 9, SCAN_QUERIES = 20 };

/* With fewer, even the least and the greatest ratio miss the median more than one time in 20. */
enum { ROUNDS_FOR_AN_INTERVAL = 6 };

#define HEADINGS "ours|>time|against|>time|>speed-up"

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
    } rows[] = {
        {"bfs-tuned", "NetworKit BidirectionalBFS", TUNED, NETWORKIT},
        {"bfs-bidirectional", "NetworKit BidirectionalBFS", BOTH_ENDS, NETWORKIT},
        {"bfs-tuned", "bfs-bidirectional", TUNED, BOTH_ENDS},
        {"table", "NetworKit BidirectionalBFS", TABLE, NETWORKIT},
        {"table", "Boost BFS", TABLE, BOOST},
        {"building table", "igraph_path_length_hist", BUILD_TABLE, HISTOGRAM},
        {"bfs-bidirectional", "igraph_get_shortest_path", BOTH_ENDS, IGRAPH},
        {"solve --queries", "igraph_get_shortest_path", PROGRAM, IGRAPH},
        {"bfs-bidirectional", "Boost BFS", BOTH_ENDS, BOOST},
        {"bfs-pair", "igraph_get_shortest_path", PAIR, IGRAPH},
        {"bfs-pair", "Boost BFS", PAIR, BOOST},
        {"bfs-level", "hand-fused BFS", LEVEL, FUSED},
        {"dijkstra", "igraph's Dijkstra", DIJKSTRA, WEIGHTED},
        {"all distances", "igraph_path_length_hist", STATS, HISTOGRAM},
        {"building graph", "std::unordered_map", GRAPH, MAP},
        {"scan-simd", "scan", SIMD, SCAN},
        {"cold solve", "wc -w", COLD, WC},
        {"cold solve --add-drop", "wc -w", ADD_DROP, WC},
        {"1,000,000 words, an item", "100,000 words, an item", LARGE, SMALL},
    };
    g_autoptr(table) grid = table_new(rounds >= ROUNDS_FOR_AN_INTERVAL ? HEADINGS "|>95% interval"
                                      : rounds > 1 ? HEADINGS "|>range of the rounds"
                                                   : HEADINGS);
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
        if (rounds > 1)
            table_add(grid, "%s-%s", ratio_label(ratio.low).text, ratio_label(ratio.high).text);
    }
    table_print(grid);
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
    printf("Memory of the table: %s\n", bytes_label((double)on.table_bytes).text);
    printf("Peak memory for 1,000,000 words: %s\n",
           bytes_label(peak_of_generated(&on, &on.large)).text);
    printf("Peak memory for a cold solve --add-drop: %s\n",
           bytes_label(peak_of_add_drop(&on)).text);
    puts("igraph and Boost search from one end only, as bfs-pair does.");
    if (!networkit_peer.prepare)
        puts("Left out: the three rows against NetworKit, the one peer that searches from both "
             "ends. "
             "It is installed with micromamba.");
    finish(EXIT_DONE);
}
