/* The questions about what finders and indexes cost, how costs grow, and how a guest compares. */
#include "measure/report/findings.h"
#include "support/text.h"

#include <math.h>

typedef struct {
    const bench_row *fastest, *slowest;
    size_t over_budget;
} spread;

/* Over the heat map's rows with this solver or this finder; NULL stands for any. */
static spread spread_of(const experiment *run, const wl_solver_info *solver,
                        const wl_finder_info *finder) {
    spread found = {0};
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (row->list != run->heat_list || row->guest || (solver && row->solver != solver) ||
            (finder && (row->finder != finder || !row->solver->shortest)))
            continue;
        found.over_budget += row->status != ROW_OK;
        if (row->status == ROW_OK &&
            (!found.fastest || row->search.value < found.fastest->search.value))
            found.fastest = row;
        if (row->status == ROW_OK &&
            (!found.slowest || row->search.value > found.slowest->search.value))
            found.slowest = row;
    }
    return found;
}

static double width_of(spread range) {
    return range.slowest->search.value / range.fastest->search.value;
}

static void say_spread(finding *out, spread range, const char *among, const char *fixed,
                       const char *(*name_of)(const bench_row *)) {
    if (!range.fastest)
        say(out, "None of the %s %s finishes.", among, fixed);
    else if (range.fastest == range.slowest)
        say(out, "Of the %s %s, only %s has a time.", among, fixed, name_of(range.fastest));
    else if (overlap(range.fastest->search, range.slowest->search))
        say(out, "The %s %s that finish are tied.", among, fixed);
    else
        say(out, "The %s %s that finish differ by %s (%s against %s).", among, fixed,
            ratio_label(width_of(range)).text, name_of(range.slowest), name_of(range.fastest));
    if (range.fastest && range.over_budget > 0)
        say(out, "Another %zu went over budget.", range.over_budget);
}

static void answer_heat(const experiment *run, finding *out) {
    const test_list *list = run->heat_list;
    spread all = spread_of(run, NULL, NULL), finders = spread_of(run, run->base_solver, NULL),
           solvers = spread_of(run, NULL, run->base_finder);
    if (!all.fastest)
        return;
    g_autofree char *title = g_strdup_printf(
        "%s, %zu words: time for a query, relative to the best (%s)", list->family_name, list->size,
        duration_label(all.fastest->search.value).text);
    out->plot = chart_new("question-5", title, "", "", RATIO_AXIS);
    for (size_t s = 0; s < run->solvers->len; s++) {
        for (size_t f = 0; f < run->finders->len; f++) {
            const wl_solver_info *solver = run->solvers->pdata[s];
            const wl_finder_info *finder = run->finders->pdata[f];
            const bench_row *row = finished_row(run, list, solver, finder);
            g_autofree char *name =
                g_strconcat(solver->name, solver->shortest ? "" : "\\n(not shortest)", NULL);
            chart_cell(out->plot, f, s, finder->name, name,
                       row ? row->search.value / all.fastest->search.value : NAN);
        }
    }
    say(out, "This is for %s at %s words.", list->family_name,
        count_label((double)list->size).text);
    say_spread(out, finders, "finders under", run->base_solver->name, finder_name);
    say_spread(out, solvers, "exact searches on", run->base_finder->name, solver_name);
    /* Only a like-for-like choice can be judged: from plain BFS, with every finder finishing. */
    const bench_row *level =
        finished_row(run, list, wl_solver_named("bfs-level"), run->base_finder);
    if (!level || !solvers.fastest || !finders.fastest || finders.over_budget > 0 ||
        run->finders->len < 2 || run->solvers->len < 2)
        return;
    double gain = level->search.value / solvers.fastest->search.value,
           lead = width_of(finders) / gain;
    say(out, "The best search gains %s on plain BFS, so from there %s.", ratio_label(gain).text,
        lead > 1.5       ? "the finder matters more"
        : lead < 1 / 1.5 ? "the search matters more"
                         : "the two matter about equally");
}

const question heat_question = {"Which matters more, the search or the neighbor finder?",
                                answer_heat};

/* The queries after which building and searching cost less than with the plain scan. */
static label payback(const experiment *run, const wl_solver_info *solver,
                     const wl_finder_info *finder) {
    const bench_row *scan = finished_row(run, run->heat_list, solver, wl_finder_named("scan")),
                    *row = finished_row(run, run->heat_list, solver, finder);
    if (!scan || !row || row == scan)
        return (label){"-"};
    if (row->search.high >= scan->search.low)
        return (label){"never"};
    return count_label(fmax(1, ceil((row->build.value - scan->build.value) /
                                    (scan->search.value - row->search.value))));
}

static void answer_break_even(const experiment *run, finding *out) {
    /* The less a search expands, the longer an index takes to pay: so show the leanest one. */
    const test_list *list = run->heat_list;
    const wl_solver_info *solver =
        finished_row(run, list, wl_solver_named("bfs-bidirectional"), wl_finder_named("scan"))
            ? wl_solver_named("bfs-bidirectional")
            : run->base_solver;
    if (!finished_row(run, list, solver, wl_finder_named("scan")))
        return;
    g_autofree char *title = g_strdup_printf("%s, %zu words: building plus searching, under %s",
                                             list->family_name, list->size, solver->name);
    g_autofree char *headings =
        g_strdup_printf("finder|>building|>index|>a query|>queries to beat scan|>the same under %s",
                        run->base_solver->name);
    out->plot = chart_new("question-6", title, "queries", "total time", TIME_AXIS);
    out->figures = table_new(headings);
    g_autoptr(GString) paybacks = g_string_new(NULL);
    for (size_t f = 0; f < run->finders->len; f++) {
        const bench_row *row = finished_row(run, list, solver, run->finders->pdata[f]);
        if (!row)
            continue;
        chart_series(out->plot, row->finder->name, style_of_finder(row->finder));
        for (int queries = 1; queries <= 1024; queries *= 2)
            chart_point(out->plot, queries,
                        exactly(row->build.value + queries * row->search.value));
        table_add(out->figures, "%s", row->finder->name);
        table_add(out->figures, "%s", duration_label(row->build.value).text);
        table_add(out->figures, "%s", bytes_label((double)row->index_bytes).text);
        table_add(out->figures, "%s", duration_label(row->search.value).text);
        table_add(out->figures, "%s", payback(run, solver, row->finder).text);
        table_add(out->figures, "%s", payback(run, run->base_solver, row->finder).text);
        if (row->finder != wl_finder_named("scan"))
            g_string_append_printf(paybacks, "%s%s for %s", paybacks->len ? ", " : "",
                                   payback(run, solver, row->finder).text, row->finder->name);
    }
    if (paybacks->len > 0)
        say(out,
            "On %s at %s words under %s, the queries that it takes to beat the plain scan are: %s. "
            "Building includes sorting the words, which every finder needs.",
            list->family_name, count_label((double)list->size).text, solver->name, paybacks->str);
}

const question break_even_question = {"After how many queries does an index pay for itself?",
                                      answer_break_even};

static void add_fit(table *figures, const experiment *run, const bench_row *series, bool by_time) {
    growth fit;
    if (!series_growth(run, series, by_time, &fit)) {
        table_add(figures, "-");
        table_add(figures, "too few sizes");
        return;
    }
    table_add(figures, "%s", ratio_label(fit.doubling).text);
    if (fit.beyond_polynomial)
        table_add(figures, "faster than polynomial");
    else
        table_add(figures, "%.2f (%.2f to %.2f)", fit.exponent.value, fit.exponent.low,
                  fit.exponent.high);
}

static void answer_growth(const experiment *run, finding *out) {
    const test_list *list = run->lists->pdata[0];
    g_autoptr(GPtrArray) series = series_of(run);
    g_autoptr(GString) fitted = g_string_new(NULL), explosive = g_string_new(NULL);
    out->plot = size_chart(run, "question-7", list, COMPARED, on_base_solver);
    out->figures = table_new("solver|finder|>compared: doubling|>exponent (95%)|>time: "
                             "doubling|>exponent (95%)|search in theory|each lookup");
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *row = series->pdata[i];
        growth fit;
        if (row->guest || !runs_everywhere(run, row))
            continue;
        bool has_fit = series_growth(run, row, false, &fit);
        if (has_fit && fit.beyond_polynomial)
            g_string_append_printf(explosive, "%s%s on %s", explosive->len ? ", " : "",
                                   row->solver->name, row->list->family_name);
        if (row->list->kind != list->kind)
            continue;
        if (has_fit && !fit.beyond_polynomial && on_base_solver(run, row))
            g_string_append_printf(fitted, "%sN^%.2f with %s", fitted->len ? ", " : "",
                                   fit.exponent.value, row->finder->name);
        table_add(out->figures, "%s%s", row->solver->name,
                  row->solver->shortest ? "" : " (not shortest)");
        table_add(out->figures, "%s", row->finder->name);
        add_fit(out->figures, run, row, false);
        add_fit(out->figures, run, row, true);
        table_add(out->figures, "%s", row->solver->time_cost);
        table_add(out->figures, "%s", row->finder->find_cost);
    }
    if (fitted->len > 0)
        say(out, "On %s, the comparisons of %s grow as %s.", list->family_name,
            run->base_solver->name, fitted->str);
    if (explosive->len > 0)
        say(out, "Growth looks faster than any polynomial for %s.", explosive->str);
}

const question growth_question = {"How does each grow?", answer_growth};

static int by_total_time(const void *a, const void *b) {
    double left = (*(const bench_row *const *)a)->total.value,
           right = (*(const bench_row *const *)b)->total.value;
    return (left > right) - (left < right);
}

/* Ranks a guest on the largest list that it finished: in the heat map's family, if any there. */
static void rank_guest(const experiment *run, const char *path, finding *out) {
    const bench_row *own = NULL;
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (g_strcmp0(row->guest, path) != 0)
            continue;
        if (row->status == ROW_WRONG) {
            say(out, "%s is not ranked. On %s at %zu words: %s.", path, row->list->family_name,
                row->list->size, row->reason);
            return;
        }
        if (row->status == ROW_OK &&
            (!own || row->list->kind == own->list->kind || row->list->kind == run->heat_list->kind))
            own = row;
    }
    if (!own) {
        say(out, "%s finished no list that its judge allows.", path);
        return;
    }
    g_autoptr(GPtrArray) field = g_ptr_array_new();
    size_t ahead = 0, level = 0;
    for (size_t i = 0; i < run->rows->len; i++) {
        bench_row *row = row_at(run, i);
        if (row->list != own->list || row->status != ROW_OK ||
            (row->solver && !row->solver->shortest))
            continue;
        g_ptr_array_add(field, row);
        ahead += row->total.high < own->total.low;
        level += row != own && overlap(row->total, own->total);
    }
    g_ptr_array_sort(field, by_total_time);
    const bench_row *best = field->pdata[0];
    say(out,
        "On %s at %zu words, %s takes %s from bare words to an answer: %s the best (%s on %s). Of "
        "the %u others, %zu are faster and %zu tie with it.",
        own->list->family_name, own->list->size, path, duration_label(own->total.value).text,
        ratio_label(own->total.value / best->total.value).text, solver_name(best),
        finder_name(best), field->len - 1, ahead, level);
    if (!out->plot)
        out->plot = size_chart(run, "question-8", own->list, TOTAL_TIME, in_the_race);
}

static void answer_race(const experiment *run, finding *out) {
    for (size_t i = 0; i < json_array_size(run->guests); i++) {
        const json_t *verdict = json_array_get(run->guests, i);
        if (flag_at(verdict, "passed"))
            rank_guest(run, text_at(verdict, "path"), out);
        else
            say(out, "%s is not ranked: its verdict is %s.", text_at(verdict, "path"),
                text_at(verdict, "verdict"));
    }
}

const question race_question = {"How does your own solution compare?", answer_race};
