#include "measure/report/questions/finding.h"

#include <math.h>

static double preparing(const bench_row *row) {
    return row->build.value + row->prepare.value;
}

static double cost_of(const bench_row *row, double queries) {
    return preparing(row) + queries * row->search.value;
}

/* Where their costs are equal, by the medians. */
static double crossing(const bench_row *row, const bench_row *rival) {
    return (preparing(row) - preparing(rival)) / (rival->search.value - row->search.value);
}

/* The fewest queries from which on `row` costs no more in all than `rival`. That is INFINITY if its
 * queries are slower, and NAN if they tie. */
static double payback(const bench_row *row, const bench_row *rival) {
    if (beats(rival, row, SEARCH_TIME))
        return INFINITY;
    return beats(row, rival, SEARCH_TIME) && row->search.value < rival->search.value
               ? fmax(1, ceil(crossing(row, rival)))
               : NAN;
}

static const char *payback_in_words(double queries) {
    return isnan(queries)   ? "not clearly"
           : isinf(queries) ? "never"
           : queries == 1   ? "from the first query"
                            : phrase("after %s queries", count_label(queries).text);
}

static void add_payback(table *grid, const bench_row *row, const bench_row *rival) {
    if (!row || !rival || row == rival) {
        table_add(grid, "-");
        return;
    }
    double queries = payback(row, rival);
    table_add(grid, "%s",
              isfinite(queries) ? count_label(queries).text : payback_in_words(queries));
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
        if (row != scan)
            add_to_group(alike, payback_in_words(payback(row, scan)),
                         phrase("`%s`", row->finder->name));
    }
    for (size_t i = 0; i < alike->len; i++) {
        const phrase_group *group = alike->pdata[i];
        add_phrase(clauses, "%s with %s", group->key, joined(group->members));
    }
    if (clauses->len > 0 && !isfinite(payback(sorted->pdata[0], scan)))
        say(out, "On %s, no index is clearly faster than the plain `scan`.",
            list_in_words(scan->list));
    else if (clauses->len > 0)
        say(out, "On %s, building an index beats the plain `scan` %s.", list_in_words(scan->list),
            clauses_joined(clauses));
}

static bool looks_up(const experiment *run, const bench_row *row) {
    return precomputes(row) && on_base_finder(run, row);
}

static const bench_row *fastest_search(const experiment *run, const test_list *list) {
    g_autoptr(GPtrArray) field = field_on(run, list, is_rival_search);
    return best_of(field, SEARCH_TIME);
}

static void say_when_tables_pay(const experiment *run, const test_list *list, GString *out) {
    g_autoptr(GPtrArray) field = field_on(run, list, looks_up);
    const bench_row *rival = fastest_search(run, list);
    for (size_t i = 0; rival && i < field->len; i++) {
        const bench_row *row = field->pdata[i];
        double queries = payback(row, rival);
        say(out,
            "Precomputing with `%s` takes %s and %s for %s, and %s the fastest search (`%s`)%s.",
            row->solver->name, duration_label(row->prepare.value).text,
            bytes_label((double)row->prepared_bytes).text, list_in_words(list),
            isfinite(queries) ? "beats"
            : isinf(queries)  ? "never beats"
                              : "does not clearly beat",
            rival->solver->name, isfinite(queries) ? phrase(" %s", payback_in_words(queries)) : "");
    }
}

static void add_tables_by_family(const experiment *run, finding *out) {
    table *grid = add_table(out, "Precomputing, on the largest lists that the budget allowed",
                            "lists|>words|solver|>precomputing|>size|>a query|fastest search|>a "
                            "query|>queries to beat it");
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t f = 0; f < largest->len; f++) {
        const test_list *list = largest_finished(run, largest->pdata[f], looks_up);
        const bench_row *rival = fastest_search(run, list);
        g_autoptr(GPtrArray) field = field_on(run, list, looks_up);
        for (size_t i = 0; rival && i < field->len; i++) {
            const bench_row *row = field->pdata[i];
            g_autoptr(GPtrArray) both = g_ptr_array_new();
            g_ptr_array_add(both, (bench_row *)row);
            g_ptr_array_add(both, (bench_row *)rival);
            table_add(grid, "%s", list->family_name);
            table_add(grid, "%s", count_label((double)list->size).text);
            table_add(grid, "%s", row->solver->name);
            table_add(grid, "%s", duration_label(row->prepare.value).text);
            table_add(grid, "%s", bytes_label((double)row->prepared_bytes).text);
            add_figure(grid, both, row, SEARCH_TIME);
            table_add(grid, "%s", rival->solver->name);
            add_figure(grid, both, rival, SEARCH_TIME);
            add_payback(grid, row, rival);
        }
    }
}

/* A way to prepare is a finder or, on top of the base finder, a solver that precomputes. */
static const char *name_of(const bench_row *way) {
    return precomputes(way) ? way->solver->name : way->finder->name;
}

static void draw_ways(const GPtrArray *ways, const test_list *list, finding *out) {
    chart *plot =
        add_chart(out, chart_new("question-6",
                                 phrase("Preparing and then asking, on %s", list_in_words(list)),
                                 "queries", "time to prepare and answer them all", TIME_AXIS));
    /* Far enough to see where the quickest of them takes over. */
    const bench_row *quickest = best_of(ways, SEARCH_TIME);
    double most = 100;
    for (size_t i = 0; i < ways->len; i++)
        if (((const bench_row *)ways->pdata[i])->search.value > 1.2 * quickest->search.value)
            most = fmax(most, 3 * crossing(quickest, ways->pdata[i]));
    for (size_t i = 0; i < ways->len; i++) {
        const bench_row *way = ways->pdata[i];
        chart_line line = {.name = name_of(way),
                           .style = precomputes(way) ? style_of_solver(way->solver)
                                                     : style_of_finder(way->finder)};
        for (uint64_t queries = 1; (double)queries < 2 * most; queries *= 2)
            chart_point(plot, line, (double)queries, exactly(cost_of(way, (double)queries)));
        cite(out, line.name);
    }
    add_phrase(plot->notes, "Computed from the measured times. The lowest line is the cheapest.");
}

static void add_ways(const experiment *run, const GPtrArray *ways, const bench_row *scan,
                     finding *out) {
    const test_list *list = run->heat_list;
    table *grid =
        add_table(out, phrase("What each kind of preparation costs, on %s", list_in_words(list)),
                  phrase("preparation|>building the index|>precomputing|>index|>table|>a "
                         "query|>queries to beat scan|>the same under %s",
                         run->base_solver->name));
    for (size_t i = 0; i < ways->len; i++) {
        const bench_row *way = ways->pdata[i];
        table_add(grid, "%s", name_of(way));
        table_add(grid, "%s", duration_label(way->build.value).text);
        table_add(grid, "%s", precomputes(way) ? duration_label(way->prepare.value).text : "-");
        table_add(grid, "%s", bytes_label((double)way->index_bytes).text);
        table_add(grid, "%s",
                  precomputes(way) ? bytes_label((double)way->prepared_bytes).text : "-");
        add_figure(grid, ways, way, SEARCH_TIME);
        add_payback(grid, way, scan);
        add_payback(grid,
                    precomputes(way) ? way : finished_row(run, list, run->base_solver, way->finder),
                    finished_row(run, list, run->base_solver, wl_finder_named("scan")));
    }
}

static void answer_payback(const experiment *run, finding *out) {
    /* The quicker the search, the longer preparing takes to pay: so judge it by the quickest. */
    const test_list *list = run->heat_list;
    const bench_row *search = fastest_search(run, list);
    if (!search)
        return;
    const bench_row *scan = finished_row(run, list, search->solver, wl_finder_named("scan"));
    g_autoptr(GPtrArray) ways = g_ptr_array_new();
    for (size_t i = 0; i < run->finders->len; i++) {
        const bench_row *row = finished_row(run, list, search->solver, run->finders->pdata[i]);
        if (row)
            g_ptr_array_add(ways, (bench_row *)row);
    }
    if (scan)
        say_when_indexes_pay(ways, scan, out->answer);
    say_when_tables_pay(run, list, out->answer);
    say(out->evidence,
        "The indexes are timed under `%s`, the fastest search there. Building one includes sorting "
        "the words, which `scan` needs too.",
        search->solver->name);
    const test_list *largest = largest_finished(run, list, looks_up);
    if (largest != list)
        say_when_tables_pay(run, largest, out->evidence);
    g_ptr_array_extend_and_steal(ways, field_on(run, list, looks_up));
    draw_ways(ways, list, out);
    add_ways(run, ways, scan, out);
    add_tables_by_family(run, out);
}

const question payback_question = {
    .id = "payback",
    .text = "After how many queries does each kind of preparation pay?",
    .why = "Preparing is paid for once, and saves a little on every query. It has paid after as "
           "many queries as its cost divided by that saving. A judge asks one query of each list; "
           "a game asks thousands.",
    .lesson = "8-three-gains.md",
    .answer = answer_payback};
