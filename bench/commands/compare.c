#include "commands/own_searches.h"
#include "measure/statistics.h"
#include "support/clock.h"
#include "support/table.h"
#include "support/text.h"
#include "watch/answer.h"

#include <math.h>

typedef struct {
    word_source source;
    rule_choices rules;
    search_choices search;
    own_choices own;
    bool json;
} compare_options;

static const option rows[] = {
    OPTION_GROUP(compare_options, source, word_source_rows),
    RULE_OPTIONS(compare_options, rules),
    OPTION_GROUP(compare_options, search, search_choice_rows),
    OPTION_GROUP(compare_options, own, own_search_rows),
    JSON_OPTION(compare_options),
    {0},
};

typedef struct {
    const wl_solver_info *solver;
    wl_result result; /* its ladder lasts only until the next solver runs */
    size_t remembered;
    price paid;
    double nanoseconds;
} timed_run;

/* The median of a few runs, or one run if that is long. */
static timed_run timed_solve(engine *ready, const wl_solver_info *solver, const query *asked,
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
    return (timed_run){solver, result, remembered_by(ready, &result),
                       price_of(ready, solver, &result), median_of(times, runs).value};
}

static bool is_better(const timed_run *run, const timed_run *best) {
    if (run->result.status != WL_FOUND || best->result.status != WL_FOUND)
        return exit_code_of(run->result.status) < exit_code_of(best->result.status);
    if (run->paid.cost != best->paid.cost)
        return run->paid.cost < best->paid.cost;
    return run->paid.best && !best->paid.best;
}

static void add_row(table *grid, const timed_run *run, const timed_run *best) {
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

static void add_own_figure(table *grid, double figure, label (*in_words)(double)) {
    table_add(grid, "%s", isnan(figure) ? "-" : in_words(figure).text);
}

static void add_own_row(table *grid, const recording *trace, bool shows_cost) {
    const own_figures *own = trace->own;
    table_add(grid, "%s", trace->solver->name);
    if (trace->result.status == WL_FOUND)
        table_add(grid, "%zu", trace->result.steps);
    else
        table_add(grid, "%s", own->fault ? "-" : status_name(trace->result.status));
    if (shows_cost)
        table_add(grid, "-");
    add_own_figure(grid, own->expanded, count_label);
    table_add(grid, "-");
    table_add(grid, "-");
    add_own_figure(grid, own->peak_bytes, bytes_label);
    table_add(grid, "-");
    add_own_figure(grid, own->nanoseconds, duration_label);
    table_add(grid, "%s", or_blank(own->fault));
}

static void print_own_notes(const GPtrArray *own) {
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < own->len; i++) {
        const recording *trace = own->pdata[i];
        if (trace->own->fault || trace->result.status == WL_BUDGET)
            printf("%s: %s\n", trace->solver->name, trace->result.reason);
    }
    for (size_t i = 0; i < own->len; i++) {
        const own_figures *figures = ((const recording *)own->pdata[i])->own;
        if (isnan(figures->peak_bytes))
            continue;
        if (g_hash_table_size(said) == 0)
            puts("\nOur memory is that of the queue or the stack alone.");
        if (g_hash_table_add(said, (void *)figures->memory_includes))
            puts(figures->memory_includes);
    }
}

static void print_own_json(const recording *trace) {
    json_t *object =
        answer_to_json(trace->asked, trace->solver, "own", &trace->result, 0, trace->price);
    add_own_figures(object, trace);
    print_json_line(object);
}

static void print_json(const timed_run *run, const query *asked, const engine *ready) {
    json_t *object =
        answer_to_json(asked, run->solver, ready->finder, &run->result, run->remembered, run->paid);
    json_object_set_new(object, "ns",
                        run->result.status == WL_BUDGET
                            ? json_null()
                            : json_integer((json_int_t)(run->nanoseconds + 0.5)));
    if (run->solver->precomputes) {
        bool built = ready->table.bytes > 0 && !ready->table.out_of_budget;
        json_object_set_new(object, "table_ns",
                            built ? json_integer((json_int_t)(ready->table.seconds * 1e9))
                                  : json_null());
        json_object_set_new(object, "table_bytes",
                            built ? json_integer((json_int_t)ready->table.bytes) : json_null());
    }
    print_json_line(object);
}

static void print_table(const timed_run *runs, size_t count, const timed_run *best,
                        const GPtrArray *own) {
    g_autofree char *headings =
        g_strconcat("solver|>steps", best->paid.rule.shown ? "|>cost" : "",
                    "|>expanded|>compared|>frontier|>memory|>remembered|>time|", NULL);
    g_autoptr(table) grid = table_new(headings);
    for (size_t i = 0; i < count; i++)
        add_row(grid, &runs[i], best);
    for (size_t i = 0; i < own->len; i++)
        add_own_row(grid, own->pdata[i], best->paid.rule.shown);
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
    g_autoptr(GPtrArray) own =
        record_own_searches(&given->own, &given->rules, &ready, asked, &options, 0);

    g_autofree timed_run *runs = g_new0(timed_run, solvers->len + 1);
    const timed_run *best = runs;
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
    for (size_t i = 0; given->json && i < own->len; i++)
        print_own_json(own->pdata[i]);
    if (!given->json) {
        print_table(runs, solvers->len, best, own);
        printf("\n%s\n", line->str);
        print_setting(&ready);
        print_own_notes(own);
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
