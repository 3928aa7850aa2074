/* `make bench-peers`: each of the engine's speed targets, as a ratio of two times that are taken
 * in turn in one run. It fails if any two contenders disagree on an answer. */
#include "commands/inputs.h"
#include "core/adjacency.h"
#include "measure/statistics.h"
#include "peers/peers.h"
#include "support/clock.h"
#include "support/files.h"
#include "support/table.h"
#include "support/text.h"
#include "watch/engine.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 9, QUERIES = 1000, SCAN_QUERIES = 20, FILE_QUERIES = 100000 };

static char *program, *big_list, *folder;
static wl_dictionary *dictionary;
static wl_index *graph;
static wl_survey *survey;
static wl_id pairs[FILE_QUERIES][2];
static size_t answers[QUERIES];

static void agree(bool equal, const char *what) {
    if (!equal) {
        note("the contenders disagree on %s", what);
        finish(EXIT_NEGATIVE);
    }
}

static char *scratch(const char *name) {
    return g_build_filename(folder, name, NULL);
}

/* ---- Each of these does some work once and returns the seconds for one unit of it. ---- */

static double ask_peer(const peer *who) {
    plain_graph plain = {wl_dictionary_count(dictionary), graph->arrays[WL_STARTS],
                         graph->arrays[WL_LISTS]};
    void *prepared = who->prepare(&plain);
    double start = seconds_now();
    for (size_t i = 0; i < QUERIES; i++) {
        size_t steps = who->steps(prepared, pairs[i][0], pairs[i][1]);
        agree(steps == answers[i] || !answers[i], "a query");
        answers[i] = steps;
    }
    double seconds = seconds_now() - start;
    who->release(prepared);
    return seconds / QUERIES;
}

static double ask_us(const wl_solver_info *solver, const char *finder, size_t queries) {
    wl_index *index;
    wl_search *search;
    const wl_options options = {.solver = solver->name, .neighbors = finder};
    require(wl_index_new(&index, dictionary, &options));
    require(wl_search_new(&search, index));
    double start = seconds_now();
    for (size_t i = 0; i < queries; i++) {
        wl_result result;
        require(wl_solve_ids(search, pairs[i][0], pairs[i][1], &options, &result));
        agree(result.steps == answers[i], "a query");
    }
    double seconds = seconds_now() - start;
    wl_search_free(search);
    wl_index_free(index);
    return seconds / (double)queries;
}

/* Its output goes to the scratch file "output". */
static double run_program(const char *const *arguments) {
    g_autofree char *path = scratch("output");
    int output = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600), status = -1;
    GPid child = 0;
    double start = seconds_now();
    if (g_spawn_async_with_fds(NULL, (char **)arguments, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                   G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, &child, -1, output, -1, NULL))
        waitpid(child, &status, 0);
    double seconds = seconds_now() - start;
    close(output);
    if (status != 0)
        fail("%s failed", arguments[0]);
    return seconds;
}

static double ask_through_program(void) {
    g_autofree char *list = scratch("list"), *queries = scratch("queries"),
                    *path = scratch("output");
    double seconds =
        run_program((const char *[]){program, "solve", "-d", list, "--queries", queries, NULL});
    g_autoptr(GString) output = read_bytes(path, MAX_FILE_BYTES, NULL);
    char *cursor = output->str;
    for (size_t i = 0; i < QUERIES; i++)
        agree(strtoul(strchr(next_line(&cursor), '(') + 1, NULL, 10) == answers[i], "a query");
    return seconds / FILE_QUERIES;
}

static double all_distances(bool ours) {
    static uint64_t *expected;
    static size_t diameter;
    if (!ours) {
        plain_graph plain = {wl_dictionary_count(dictionary), graph->arrays[WL_STARTS],
                             graph->arrays[WL_LISTS]};
        void *prepared = igraph_peer.prepare(&plain);
        expected = g_renew(uint64_t, expected, wl_dictionary_count(dictionary));
        double start = seconds_now();
        diameter = igraph_all_distances(prepared, expected);
        double seconds = seconds_now() - start;
        igraph_peer.release(prepared);
        return seconds;
    }
    wl_survey *found;
    double start = seconds_now();
    require(wl_survey_new(&found, graph, NULL));
    require(wl_survey_distances(found, g_get_num_processors(), NULL));
    double seconds = seconds_now() - start;
    agree(expected && found->diameter == diameter &&
              !memcmp(found->pairs_by_steps, expected, diameter * sizeof *expected),
          "the distances");
    wl_survey_free(found);
    return seconds;
}

static double build(bool ours) {
    enum { REPEATS = 20 };
    g_autofree const char **words = g_new(const char *, wl_dictionary_count(dictionary));
    for (wl_id word = 0; word < wl_dictionary_count(dictionary); word++)
        words[word] = wl_dictionary_word(dictionary, word);
    double start = seconds_now();
    for (size_t i = 0; i < REPEATS; i++) {
        wl_index *index = NULL;
        if (ours)
            require(wl_index_new(&index, dictionary, &(wl_options){.neighbors = "graph"}));
        agree(survey->edges == (ours ? index->edges
                                     : fill_unordered_map(words, wl_dictionary_count(dictionary))),
              "the edges");
        wl_index_free(index);
    }
    return (seconds_now() - start) / REPEATS;
}

typedef struct {
    char *path, **query;
    double items; /* words plus edges */
} generated_list;

static generated_list write_generated(size_t size) {
    g_autoptr(workload) list = generate(&random_family, size, 6, 1, 0);
    g_autofree char *name = g_strdup_printf("%zu", size);
    const query *asked = query_at(list->queries, 0);
    g_autofree char *pair = g_strconcat(asked->begin, " ", asked->target, NULL);
    generated_list made = {scratch(name), g_strsplit(pair, " ", 2), 0};
    g_auto(engine) ready = engine_start(dictionary_of(list->words, 6), &(wl_options){0}, false);
    made.items = (double)(size + ready.index->edges);
    printf("random: %zu six-letter words, %s edges\n", size,
           count_label((double)ready.index->edges).text);
    g_ptr_array_add(list->words, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)list->words->pdata);
    save_file(made.path, text, strlen(text));
    return made;
}

/* Reading the list, sorting it, building the graph and one query, for each word and edge. */
static double solve_generated(const generated_list *list) {
    return run_program((const char *[]){program, "solve", "-n", "graph", "-d", list->path,
                                        list->query[0], list->query[1], NULL}) /
           list->items;
}

/* Through GNU time, because a child of ours would start with our own peak. */
static double peak_bytes(const generated_list *list) {
    g_autofree char *path = scratch("peak");
    run_program((const char *[]){"time", "-f%M", "-o", path, program, "solve", "-n", "graph", "-d",
                                 list->path, list->query[0], list->query[1], NULL});
    g_autoptr(GString) kilobytes = read_bytes(path, MAX_FILE_BYTES, NULL);
    return 1024 * g_ascii_strtod(kilobytes->str, NULL);
}

/* ---- The race ---- */

enum {
    IGRAPH,
    BOOST,
    FUSED,
    LEVEL,
    PAIR,
    BOTH_ENDS,
    PROGRAM,
    HISTOGRAM,
    STATS,
    MAP,
    GRAPH,
    SCAN,
    SIMD,
    WC,
    COLD,
    SMALL,
    LARGE,
    CONTENDERS
};

static void run_round(double times[CONTENDERS][ROUNDS], size_t round,
                      const generated_list lists[2]) {
    double *taken[CONTENDERS];
    for (size_t i = 0; i < CONTENDERS; i++)
        taken[i] = &times[i][round];
    *taken[IGRAPH] = ask_peer(&igraph_peer);
    *taken[BOOST] = ask_peer(&boost_peer);
    *taken[FUSED] = ask_peer(&fused_peer);
    *taken[LEVEL] = ask_us(wl_solver_named("bfs-level"), "graph", QUERIES);
    *taken[PAIR] = ask_us(wl_solver_named("bfs-pair"), "graph", QUERIES);
    *taken[BOTH_ENDS] = ask_us(wl_solver_named("bfs-bidirectional"), "graph", QUERIES);
    *taken[PROGRAM] = ask_through_program();
    *taken[HISTOGRAM] = all_distances(false);
    *taken[STATS] = all_distances(true);
    *taken[MAP] = build(false);
    *taken[GRAPH] = build(true);
    *taken[SCAN] = ask_us(wl_solver_named("bfs-bidirectional"), "scan", SCAN_QUERIES);
    *taken[SIMD] = ask_us(wl_solver_named("bfs-bidirectional"), "scan-simd", SCAN_QUERIES);
    *taken[WC] = run_program((const char *[]){"wc", "-w", big_list, NULL});
    *taken[COLD] =
        run_program((const char *[]){program, "solve", "-d", big_list, "chaos", "order", NULL});
    *taken[SMALL] = solve_generated(&lists[0]);
    *taken[LARGE] = solve_generated(&lists[1]);
}

static void print_ratios(double times[CONTENDERS][ROUNDS]) {
    static const struct {
        const char *ours, *theirs;
        size_t our_time, their_time;
        double target;
    } rows[] = {
        {"bfs-bidirectional", "igraph_get_shortest_path", BOTH_ENDS, IGRAPH, 50},
        {"solve --queries", "igraph_get_shortest_path", PROGRAM, IGRAPH, 40},
        {"bfs-bidirectional", "Boost BFS", BOTH_ENDS, BOOST, 20},
        {"bfs-pair", "igraph_get_shortest_path", PAIR, IGRAPH, 0},
        {"bfs-pair", "Boost BFS", PAIR, BOOST, 0},
        {"bfs-level", "hand-fused BFS", LEVEL, FUSED, 0},
        {"all distances", "igraph_path_length_hist", STATS, HISTOGRAM, 100},
        {"building graph", "std::unordered_map", GRAPH, MAP, 8},
        {"scan-simd", "scan", SIMD, SCAN, 15},
        {"cold solve", "wc -w", COLD, WC, 1},
        {"1,000,000 words, an item", "100,000 words, an item", LARGE, SMALL, 0.5},
    };
    g_autoptr(table) grid = table_new("ours|>time|against|>time|>speed-up|>95% interval|>target|");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const double *ours = times[rows[i].our_time], *theirs = times[rows[i].their_time];
        double ratios[ROUNDS];
        for (size_t round = 0; round < ROUNDS; round++)
            ratios[round] = theirs[round] / ours[round];
        estimate ratio = median_of(ratios, ROUNDS);
        table_add(grid, "%s", rows[i].ours);
        table_add(grid, "%s", duration_label(median_of(ours, ROUNDS).value * 1e9).text);
        table_add(grid, "%s", rows[i].theirs);
        table_add(grid, "%s", duration_label(median_of(theirs, ROUNDS).value * 1e9).text);
        table_add(grid, "%s", ratio_label(ratio.value).text);
        table_add(grid, "%s-%s", ratio_label(ratio.low).text, ratio_label(ratio.high).text);
        table_add(grid, "%s", rows[i].target > 0 ? ratio_label(rows[i].target).text : "");
        table_add(grid, "%s", ratio.value < rows[i].target ? "missed" : "");
    }
    table_print(grid);
}

static void prepare_workload(void) {
    g_autofree char *list = scratch("list"), *output = scratch("output"),
                    *path = scratch("queries");
    run_program((const char *[]){"grep", "-xE", "[a-z]{5}", big_list, NULL});
    rename(output, list);
    dictionary = load_dictionary(&(word_source){.dictionary = list}, 5);
    require(wl_index_new(&graph, dictionary, &(wl_options){.neighbors = "graph"}));
    require(wl_survey_new(&survey, graph, NULL));
    printf("%s: %zu five-letter words, %s edges\n", big_list, wl_dictionary_count(dictionary),
           count_label((double)survey->edges).text);
    rng random = {1};
    g_autoptr(GString) lines = g_string_new(NULL);
    for (size_t i = 0; i < FILE_QUERIES; i++) {
        for (size_t end = 0; end < 2; end++) {
            pairs[i][end] = survey->largest.ids[random_below(&random, survey->largest.count)];
            g_string_append_printf(lines, end ? "%s\n" : "%s ",
                                   wl_dictionary_word(dictionary, pairs[i][end]));
        }
    }
    save_file(path, lines->str, lines->len);
}

static void remove_scratch(void) {
    remove_folder(folder);
}

int main(int count, char **arguments) {
    console_start();
    if (count != 3)
        fail("usage: peers LADDER WORD-LIST");
    program = arguments[1];
    big_list = arguments[2];
    g_setenv("LC_ALL", "C", TRUE);
    folder = make_scratch_folder(NULL);
    atexit(remove_scratch);
    prepare_workload();
    static generated_list lists[2];
    lists[0] = write_generated(100000);
    lists[1] = write_generated(1000000);
    double times[CONTENDERS][ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++) {
        progress("round %zu of %d", round + 1, ROUNDS);
        run_round(times, round, lists);
        finish_if_stopped();
    }
    print_ratios(times);
    printf("\nPeak memory for 1,000,000 words: %s (target: 150 MB).\n"
           "igraph and Boost search from one end only, as bfs-pair does.\n",
           bytes_label(peak_bytes(&lists[1])).text);
    finish(EXIT_DONE);
}
