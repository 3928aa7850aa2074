#include "measure/report/questions/finding.h"

#include <math.h>

static double cost_of(const bench_row *row, double queries) {
    return row->build.value + queries * row->search.value;
}

/* The fewest queries from which on `row` costs no more in all than `rival`, or NAN for never. */
static double payback(const bench_row *row, const bench_row *rival) {
    if (row->search.high >= rival->search.low)
        return NAN;
    return fmax(1, ceil((row->build.value - rival->build.value) /
                        (rival->search.value - row->search.value)));
}

static const char *payback_in_words(double queries) {
    return isnan(queries) ? "never"
           : queries == 1 ? "from the first query"
                          : phrase("after %s queries", count_label(queries).text);
}

static void add_payback(table *grid, const bench_row *row, const bench_row *rival) {
    if (!row || !rival || row == rival)
        table_add(grid, "-");
    else
        table_add(grid, "%s",
                  isnan(payback(row, rival)) ? "never" : count_label(payback(row, rival)).text);
}

static int by_payback(const void *a, const void *b, void *scan) {
    double left = payback(*(const bench_row *const *)a, scan),
           right = payback(*(const bench_row *const *)b, scan);
    return isnan(left) || isnan(right) ? !!isnan(left) - !!isnan(right)
                                       : (left > right) - (left < right);
}

static void say_when_indexes_pay(const GPtrArray *ways, const bench_row *scan, GString *out) {
    g_autoptr(GPtrArray) sorted = g_ptr_array_copy((GPtrArray *)ways, NULL, NULL),
                         alike = groups_new(), clauses = g_ptr_array_new();
    g_ptr_array_sort_with_data(sorted, by_payback, (void *)scan);
    for (size_t i = 0; i < sorted->len; i++) {
        const bench_row *row = sorted->pdata[i];
        if (row != scan && row->solver == scan->solver)
            add_to_group(alike, payback_in_words(payback(row, scan)),
                         phrase("`%s`", row->finder->name));
    }
    for (size_t i = 0; i < alike->len; i++) {
        const phrase_group *group = alike->pdata[i];
        add_phrase(clauses, "%s with %s", group->key, joined(group->members));
    }
    if (clauses->len > 0 && isnan(payback(sorted->pdata[0], scan)))
        say(out, "On %s, no index is clearly faster than the plain `scan`, so none pays.",
            list_in_words(scan->list));
    else if (clauses->len > 0)
        say(out, "On %s, building an index beats the plain `scan` %s.", list_in_words(scan->list),
            clauses_joined(clauses));
}

static void add_ways(const experiment *run, const GPtrArray *ways, const bench_row *scan,
                     finding *out) {
    const bench_row *plain_scan = finished_row(run, scan->list, run->base_solver, scan->finder);
    table *grid = add_table(
        out,
        phrase("What each costs on %s, under `%s`", list_in_words(scan->list), scan->solver->name),
        phrase("preparation|>building|>size|>a query|>queries to beat scan|>the same under %s",
               run->base_solver->name));
    chart *plot = add_chart(
        out, chart_new("question-6",
                       phrase("Preparing and then asking, on %s", list_in_words(scan->list)),
                       "queries", "time for building and all the queries", TIME_AXIS));
    double most = 100;
    for (size_t i = 0; i < ways->len; i++)
        most = fmax(most, 4 * payback(ways->pdata[i], best_of(ways, TOTAL_TIME)));
    for (size_t i = 0; i < ways->len; i++) {
        const bench_row *row = ways->pdata[i];
        chart_line line = {.name = row->finder->name, .style = style_of_finder(row->finder)};
        for (uint64_t queries = 1; (double)queries < 2 * most; queries *= 2)
            chart_point(plot, line, (double)queries, exactly(cost_of(row, (double)queries)));
        cite(out, line.name);
        table_add(grid, "%s", line.name);
        table_add(grid, "%s", duration_label(row->build.value).text);
        table_add(grid, "%s", bytes_label((double)row->index_bytes).text);
        add_figure(grid, ways, row, SEARCH_TIME);
        add_payback(grid, row, scan);
        add_payback(grid, finished_row(run, row->list, run->base_solver, row->finder), plain_scan);
    }
    add_phrase(plot->notes, "Computed from the measured times. Where two lines cross, the one that "
                            "was slower to build has paid for itself.");
}

static void answer_payback(const experiment *run, finding *out) {
    /* The less a search expands, the longer an index takes to pay: so show a lean one. */
    const wl_finder_info *no_index = wl_finder_named("scan");
    const bench_row *scan =
        finished_row(run, run->heat_list, wl_solver_named("bfs-bidirectional"), no_index);
    scan = scan ? scan : finished_row(run, run->heat_list, run->base_solver, no_index);
    if (!scan)
        return;
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    for (size_t i = 0; i < run->finders->len; i++) {
        const bench_row *row = finished_row(run, scan->list, scan->solver, run->finders->pdata[i]);
        if (row)
            g_ptr_array_add(ways, (bench_row *)row);
    }
    say_when_indexes_pay(ways, scan, out->answer);
    add_ways(run, ways, scan, out);
    say(out->evidence,
        "The search is `%s`. Building includes sorting the words, which `scan` needs too.",
        scan->solver->name);
}

const question payback_question = {
    .id = "payback",
    .text = "After how many queries does each kind of preparation pay?",
    .why = "Preparing is paid for once, and saves a little on every query. It has paid after as "
           "many queries as its cost divided by that saving. A judge asks one query of each list; "
           "a game asks thousands.",
    .lesson = "5-neighbors.md",
    .answer = answer_payback};
