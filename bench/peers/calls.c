/* The contenders that are called as libraries. */
#include "core/finder.h"
#include "peers/race.h"
#include "support/clock.h"
#include "support/console.h"

static void compare_answer(size_t *agreed, size_t answer) {
    agree(answer == *agreed || !*agreed, "a query");
    *agreed = answer;
}

/* The fastest contenders answer all their queries in less time than it takes to bring the graph
 * into the cache. So each first answers other pairs for a moment, untimed. */
static bool is_warming_up(size_t pair, double start) {
    return pair < FILE_QUERIES && seconds_now() < start + 0.01;
}

double ask_peer(arena *on, const peer *who, size_t *answers) {
    void *prepared = who->prepare(&on->graph);
    double start = seconds_now();
    for (size_t i = QUERIES; is_warming_up(i, start); i++)
        who->answer(prepared, on->pairs[i][0], on->pairs[i][1]);
    start = seconds_now();
    for (size_t i = 0; i < QUERIES; i++)
        compare_answer(&answers[i], who->answer(prepared, on->pairs[i][0], on->pairs[i][1]));
    double seconds = seconds_now() - start;
    who->release(prepared);
    return seconds / QUERIES;
}

static double ask(arena *on, const wl_dictionary *dictionary, const wl_options *options,
                  size_t queries, size_t *answers) {
    wl_index *index;
    wl_search *search;
    require(wl_index_new(&index, dictionary, options));
    require(wl_index_prepare(index, options, g_get_num_processors(), NULL));
    require(wl_search_new(&search, index));
    wl_result result;
    double start = seconds_now();
    for (size_t i = QUERIES; is_warming_up(i, start); i++)
        require(wl_solve_ids(search, on->pairs[i][0], on->pairs[i][1], options, &result));
    start = seconds_now();
    for (size_t i = 0; i < queries; i++) {
        require(wl_solve_ids(search, on->pairs[i][0], on->pairs[i][1], options, &result));
        agree(result.status == WL_FOUND, "a query");
        compare_answer(&answers[i], wl_ladder_cost(dictionary, result.ladder, result.steps));
    }
    double seconds = seconds_now() - start;
    wl_search_free(search);
    wl_index_free(index);
    return seconds / (double)queries;
}

double ask_us(arena *on, const char *solver, const char *finder, size_t queries) {
    const wl_options options = {.solver = wl_solver_named(solver)->name, .neighbors = finder};
    return ask(on, on->dictionary, &options, queries, on->steps);
}

double ask_us_for_cost(arena *on, const char *solver) {
    const wl_options options = {.solver = wl_solver_named(solver)->name, .neighbors = "graph"};
    return ask(on, on->priced, &options, QUERIES, on->costs);
}

/* It is thrown away, but ask_us builds the same one and has its answers compared. */
double build_table(arena *on) {
    wl_index *index;
    require(wl_index_new(&index, on->dictionary, NULL));
    double start = seconds_now();
    require(wl_index_prepare(index, &(wl_options){.solver = "table"}, g_get_num_processors(),
                             &on->table_bytes));
    double seconds = seconds_now() - start;
    wl_index_free(index);
    return seconds;
}

double their_distances(arena *on) {
    void *prepared = igraph_peer.prepare(&on->graph);
    on->pairs_by_steps = g_renew(uint64_t, on->pairs_by_steps, on->graph.words);
    double start = seconds_now();
    on->diameter = igraph_all_distances(prepared, on->pairs_by_steps);
    double seconds = seconds_now() - start;
    igraph_peer.release(prepared);
    return seconds;
}

double our_distances(arena *on) {
    wl_survey *found;
    double start = seconds_now();
    require(wl_survey_new(&found, on->index, NULL));
    require(wl_survey_distances(found, g_get_num_processors(), NULL));
    double seconds = seconds_now() - start;
    agree(found->diameter == on->diameter &&
              !memcmp(found->pairs_by_steps, on->pairs_by_steps, on->diameter * sizeof(uint64_t)),
          "the distances");
    wl_survey_free(found);
    return seconds;
}

double build_graph(arena *on, bool ours) {
    enum { REPEATS = 20 };
    g_autofree const char **words = g_new(const char *, wl_dictionary_count(on->dictionary));
    for (wl_id word = 0; word < wl_dictionary_count(on->dictionary); word++)
        words[word] = wl_dictionary_word(on->dictionary, word);
    double start = seconds_now();
    for (size_t i = 0; i < REPEATS; i++) {
        wl_index *index = NULL;
        if (ours)
            require(wl_index_new(&index, on->dictionary, &(wl_options){.neighbors = "graph"}));
        agree(on->survey->edges ==
                  (ours ? index->edges
                        : fill_unordered_map(words, wl_dictionary_count(on->dictionary))),
              "the edges");
        wl_index_free(index);
    }
    return (seconds_now() - start) / REPEATS;
}
