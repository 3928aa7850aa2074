#include "measure/report/questions/finding.h"

static void add_fit(table *grid, const experiment *run, const bench_row *series, bool by_time) {
    growth fit;
    if (!series_growth(run, series, by_time, &fit)) {
        table_add(grid, "%s", series->guest && !by_time ? "not counted" : "too few sizes");
        table_add(grid, "-");
        return;
    }
    if (!fit.is_power)
        table_add(grid, "%s", fit.beyond_polynomial ? "beyond any power" : "no clear power");
    else
        table_add(grid, "%.2f (%.2f to %.2f)", fit.exponent.value, fit.exponent.low,
                  fit.exponent.high);
    table_add(grid, "%s", ratio_label(fit.doubling).text);
}

/* A guest's judge may forbid all of one family, for the length of its words. Its exponent is then
 * taken from the first family in which it has one. */
static const bench_row *fitted_series(const experiment *run, const GPtrArray *series,
                                      const bench_row *row) {
    growth fit;
    if (!row->guest || series_growth(run, row, true, &fit))
        return row;
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *other = series->pdata[i];
        if (other->guest == row->guest && series_growth(run, other, true, &fit))
            return other;
    }
    return row;
}

void add_growth_table(const experiment *run, finding *out, const test_list *list) {
    table *grid = add_table(
        out,
        phrase("Growth on `%s` lists: the exponent of N with its 95%% interval, and what doubling "
               "N does",
               list->family_name),
        "search|finder|>up to N|>time, exponent|>doubling|>comparisons, "
        "exponent|>doubling|search in theory|finder in theory");
    g_autoptr(GPtrArray) series = series_of(run);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *row = series->pdata[i];
        if (row->list->kind != list->kind || !runs_everywhere(run, row))
            continue;
        row = fitted_series(run, series, row);
        const bench_row *last = last_finished(run, *row);
        table_add(grid, "%s", table_name(row));
        table_add(grid, "%s%s", finder_name(row),
                  row->list->kind == list->kind ? ""
                                                : phrase(", on %s lists", row->list->family_name));
        table_add(grid, "%s", last ? count_label((double)last->list->size).text : "-");
        add_fit(grid, run, row, true);
        add_fit(grid, run, row, false);
        table_add(grid, "%s", row->solver ? row->solver->time_cost : "-");
        table_add(grid, "%s", row->finder ? row->finder->find_cost : "-");
    }
}

static void say_exponents(const experiment *run, size_chart *drawn, GString *out) {
    const wl_finder_info *const finders[] = {wl_finder_named("scan"), run->base_finder};
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    for (size_t i = finders[0] == finders[1]; i < G_N_ELEMENTS(finders); i++) {
        bench_row series = series_on(drawn->list, run->base_solver, finders[i]);
        growth fit;
        if (series_growth(run, &series, false, &fit) && fit.is_power)
            add_phrase(clauses, "as N^%.1f with `%s`", fit.exponent.value, finders[i]->name);
        draw_series(drawn, series, BY_BOTH);
    }
    if (clauses->len > 0)
        say(out, "On `%s` lists of N words, the comparisons that `%s` makes grow %s.",
            drawn->list->family_name, run->base_solver->name, joined(clauses));
}

static void say_what_explodes(const experiment *run, size_chart *drawn, GString *out) {
    g_autoptr(GPtrArray) series = series_of(run), explosive = groups_new(),
                         clauses = g_ptr_array_new();
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *row = series->pdata[i];
        growth fit;
        if (!on_base_finder(run, row) || !series_growth(run, row, false, &fit) ||
            !fit.beyond_polynomial)
            continue;
        add_to_group(explosive, row->solver->name, phrase("`%s`", row->list->family_name));
        if (row->list->kind == drawn->list->kind)
            draw_series(drawn, *row, BY_SOLVER);
    }
    for (size_t i = 0; i < explosive->len; i++) {
        const phrase_group *alike = explosive->pdata[i];
        add_phrase(clauses, "for `%s` on %s%s", alike->key, joined(alike->members),
                   i ? "" : " lists");
    }
    if (clauses->len > 0)
        say(out, "The work seems to outgrow any power of the list's size %s.",
            clauses_joined(clauses));
}

static void answer_growth(const experiment *run, finding *out) {
    const test_list *list = run->featured;
    g_auto(size_chart) drawn =
        size_chart_start(run, out, "question-7", "How the work grows", list, COMPARED);
    say_exponents(run, &drawn, out->answer);
    say_what_explodes(run, &drawn, out->answer);
    add_growth_table(run, out, list);
}

const question growth_question = {
    .id = "growth",
    .text = "How does the cost grow with the list?",
    .why =
        "Both axes are logarithmic, so a cost of N^k is a straight line of slope k: doubling the "
        "list doubles a linear cost, and quadruples a quadratic one. A line that keeps bending "
        "upwards is no power of N at all.",
    .lesson = "5-neighbors.md",
    .answer = answer_growth};
