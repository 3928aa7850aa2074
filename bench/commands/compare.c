#include "commands/rules.h"
#include "measure/statistics.h"
#include "support/clock.h"
#include "support/table.h"
#include "support/text.h"
#include "watch/answer.h"
#include "watch/engine.h"

typedef struct {
    word_source source;
    rule_choices rules;
    search_choices search;
    bool json;
} compare_options;

static const option rows[] = {
    OPTION_GROUP(compare_options, source, word_source_rows),
    RULE_OPTIONS(compare_options, rules),
    OPTION_GROUP(compare_options, search, search_choice_rows),
    JSON_OPTION(compare_options),
    {0},
};

typedef struct {
    const wl_solver_info *solver;
    wl_result result; /* its ladder lasts only until the next solver runs */
    size_t remembered;
    price paid;
    double nanoseconds;
} outcome;

/* The median of a few runs, or one run if that is long. */
static outcome timed_solve(engine *ready, const wl_solver_info *solver, const query *asked,
                           const wl_options *options) {
    enum { MAX_RUNS = 25 };
    double times[MAX_RUNS], stop = seconds_now() + 0.05;
    size_t runs = 0;
    wl_result result;
    do {
        double start = seconds_now();
        result = engine_solve(ready, solver, asked, options);
        times[runs++] = (seconds_now() - start) * 1e9;
    } while (runs < MAX_RUNS && seconds_now() < stop && result.status != WL_BUDGET);
    return (outcome){solver, result, remembered_by(ready, &result),
                     price_of(ready, solver, &result), median_of(times, runs).value};
}

static bool is_better(const outcome *run, const outcome *best) {
    if (run->result.status != WL_FOUND || best->result.status != WL_FOUND)
        return exit_code_of(run->result.status) < exit_code_of(best->result.status);
    if (run->paid.cost != best->paid.cost)
        return run->paid.cost < best->paid.cost;
    return run->paid.best && !best->paid.best;
}

static void add_row(table *grid, const outcome *run, const outcome *best) {
    const wl_result *result = &run->result;
    bool found = result->status == WL_FOUND;
    table_add(grid, "%s", run->solver->name);
    if (found)
        table_add(grid, "%zu", result->steps);
    else
        table_add(grid, "%s", status_name(result->status));
    if (run->paid.rule.shown)
        table_add(grid, "%s", found ? count_label((double)run->paid.cost).text : "-");
    table_add(grid, "%s", count_label((double)result->expanded).text);
    table_add(grid, "%s", count_label((double)result->compared).text);
    bool known = memory_is_known(result);
    table_add(grid, "%s", known ? count_label((double)result->peak_frontier).text : "-");
    table_add(grid, "%s", known ? bytes_label((double)result->bytes).text : "-");
    table_add(grid, "%s", known ? count_label((double)run->remembered).text : "-");
    table_add(grid, "%s",
              result->status == WL_BUDGET ? "-" : duration_label(run->nanoseconds).text);
    if (run->paid.rule.kind == WL_COST_STEPS)
        table_add(grid, "%s", run->paid.best ? "" : "not shortest");
    else if (found && run->paid.cost > best->paid.cost)
        table_add(grid, "costs %s more",
                  count_label((double)(run->paid.cost - best->paid.cost)).text);
    else
        table_add(grid, "%s", run->paid.best ? "" : "ignores cost");
}

static void print_json(const outcome *run, const query *asked, const engine *ready) {
    json_t *answer =
        answer_to_json(asked, run->solver, ready->finder, &run->result, run->remembered, run->paid);
    json_object_set_new(answer, "ns",
                        run->result.status == WL_BUDGET
                            ? json_null()
                            : json_integer((json_int_t)(run->nanoseconds + 0.5)));
    if (run->solver->precomputes) {
        bool built = ready->table.bytes > 0 && !ready->table.out_of_budget;
        json_object_set_new(answer, "table_ns",
                            built ? json_integer((json_int_t)(ready->table.seconds * 1e9))
                                  : json_null());
        json_object_set_new(answer, "table_bytes",
                            built ? json_integer((json_int_t)ready->table.bytes) : json_null());
    }
    print_json_line(answer);
}

static void print_table(const outcome *runs, size_t count, const outcome *best) {
    g_autofree char *headings =
        g_strconcat("solver|>steps", best->paid.rule.shown ? "|>cost" : "",
                    "|>expanded|>compared|>frontier|>memory|>remembered|>time|", NULL);
    g_autoptr(table) grid = table_new(headings);
    for (size_t i = 0; i < count; i++)
        add_row(grid, &runs[i], best);
    table_print(grid);
}

static void print_setting(const engine *ready) {
    size_t length = wl_dictionary_length(ready->dictionary);
    printf("%s words of ", count_label((double)wl_dictionary_count(ready->dictionary)).text);
    printf(length ? "length %zu" : "all lengths", length);
    printf("; neighbors: %s, with an index of %s\n", ready->finder,
           bytes_label(ready->index ? (double)wl_index_bytes(ready->index) : 0).text);
    if (ready->table.bytes > 0 && !ready->table.out_of_budget)
        printf("The table has %s, and took %s to build, which is not in the time above.\n",
               bytes_label((double)ready->table.bytes).text,
               duration_label(ready->table.seconds * 1e9).text);
}

static int compare(const void *typed, char **operands) {
    const compare_options *given = typed;
    g_autoptr(GPtrArray) solvers = chosen_solvers(given->search.solvers);
    for (guint i = solvers->len; !given->search.solvers && i-- > 0;)
        if (((const wl_solver_info *)solvers->pdata[i])->precomputes) /* only when it is named */
            g_ptr_array_remove_index(solvers, i);
    wl_options options = search_options(&given->search, 1);
    g_autoptr(query_list) queries =
        load_queries(&given->source, operands, NULL, given->rules.add_drop);
    const query *asked = query_at(queries, 0);
    g_auto(engine) ready =
        engine_for_pair(&given->source, &given->rules, &given->search, solvers, queries);

    g_autofree outcome *runs = g_new0(outcome, solvers->len + 1);
    const outcome *best = runs;
    g_autoptr(GString) line = g_string_new(NULL);
    for (size_t i = 0; i < solvers->len; i++) {
        const wl_solver_info *solver = solvers->pdata[i];
        options.user_data = (void *)solver->name;
        runs[i] = timed_solve(&ready, solver, asked, &options);
        if (given->json)
            print_json(&runs[i], asked, &ready);
        if (i == 0 || is_better(&runs[i], best)) {
            best = &runs[i];
            append_answer(g_string_truncate(line, 0), asked, &best->result, best->paid,
                          color_wanted());
        }
    }
    if (!given->json) {
        print_table(runs, solvers->len, best);
        printf("\n%s\n", line->str);
        print_setting(&ready);
    }
    return exit_code_of(best->result.status);
}

const command compare_command = {
    .name = "compare",
    .operands = "BEGIN TARGET",
    .summary = "Run the solvers on one pair, and compare their steps, work, memory and time.",
    .example = "ladder compare hit cog -w hot,dot,dog,lot,log,cog",
    .options = rows,
    .options_size = sizeof(compare_options),
    .run = compare,
};
