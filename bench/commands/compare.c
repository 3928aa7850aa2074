#include "commands/inputs.h"
#include "measure/statistics.h"
#include "support/clock.h"
#include "support/table.h"
#include "support/text.h"
#include "watch/answer.h"
#include "watch/engine.h"

typedef struct {
    word_source source;
    search_choices search;
    bool json;
} compare_options;

static const option rows[] = {
    OPTION_GROUP(compare_options, source, word_source_rows),
    OPTION_GROUP(compare_options, search, search_choice_rows),
    JSON_OPTION(compare_options),
    {0},
};

/* The median of a few runs, or one run if that is long. */
static double timed_solve(engine *ready, const wl_solver_info *solver, const query *asked,
                          const wl_options *options, wl_result *result) {
    enum { MAX_RUNS = 25 };
    double times[MAX_RUNS], stop = seconds_now() + 0.05;
    size_t runs = 0;
    do {
        double start = seconds_now();
        *result = engine_solve(ready, solver, asked, options);
        times[runs++] = (seconds_now() - start) * 1e9;
    } while (runs < MAX_RUNS && seconds_now() < stop && result->status != WL_BUDGET);
    return median_of(times, runs).value;
}

static void add_row(table *grid, const wl_solver_info *solver, const wl_result *result,
                    double time) {
    table_add(grid, "%s", solver->name);
    if (result->status == WL_FOUND)
        table_add(grid, "%zu", result->steps);
    else
        table_add(grid, "%s", status_name(result->status));
    table_add(grid, "%s", count_label((double)result->expanded).text);
    table_add(grid, "%s", count_label((double)result->compared).text);
    table_add(grid, "%s", count_label((double)result->peak_frontier).text);
    table_add(grid, "%s", bytes_label((double)result->bytes).text);
    table_add(grid, "%s", result->status == WL_BUDGET ? "-" : duration_label(time).text);
    table_add(grid, "%s", solver->shortest ? "" : "not shortest");
}

static int compare(const void *typed, char **operands) {
    const compare_options *given = typed;
    g_autoptr(GPtrArray) solvers = chosen_solvers(given->search.solvers);
    wl_options options = search_options(&given->search, 1),
               building = search_options(&given->search, DEFAULT_TIMEOUT);
    g_autoptr(query_list) queries = load_queries(&given->source, operands, NULL);
    const query *asked = query_at(queries, 0);
    g_auto(engine) ready =
        engine_start(load_dictionary_for(&given->source, queries), &building, false);

    g_autoptr(table) grid = table_new("solver|>steps|>expanded|>compared|>frontier|>memory|>time|");
    g_autoptr(GString) line = g_string_new(NULL);
    int code = EXIT_BUDGET;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < solvers->len; i++) {
        const wl_solver_info *solver = solvers->pdata[i];
        wl_result result;
        options.user_data = (void *)solver->name;
        double time = timed_solve(&ready, solver, asked, &options, &result);
        if (given->json) {
            json_t *answer = answer_to_json(asked, solver, ready.finder, &result);
            json_object_set_new(
                answer, "ns",
                result.status == WL_BUDGET ? json_null() : json_integer((json_int_t)(time + 0.5)));
            print_json_line(answer);
        } else if (i == 0 || exit_code_of(result.status) < code ||
                   (result.status == WL_FOUND && result.steps < fewest)) {
            append_answer(g_string_truncate(line, 0), asked, solver, &result, color_wanted());
        }
        fewest = result.status == WL_FOUND ? MIN(fewest, result.steps) : fewest;
        add_row(grid, solver, &result, time);
        code = MIN(code, exit_code_of(result.status));
    }
    if (!given->json) {
        table_print(grid);
        printf("\n%s\n%s words of length %zu; neighbors: %s, with an index of %s\n", line->str,
               count_label((double)wl_dictionary_count(ready.dictionary)).text, asked->length,
               ready.finder,
               bytes_label(ready.index ? (double)wl_index_bytes(ready.index) : 0).text);
    }
    return code;
}

const command compare_command = {
    .name = "compare",
    .operands = "BEGIN TARGET",
    .summary = "Run every solver on one pair: steps, work, memory and time.",
    .example = "ladder compare hit cog -w hot,dot,dog,lot,log,cog",
    .options = rows,
    .options_size = sizeof(compare_options),
    .run = compare,
};
