/* Time and memory against the depth, and against the branching factor. */
#include "measure/report/questions/formulas.h"
#include "measure/report/questions/slice.h"

#include <math.h>

static bench_row ours(const slice *along, size_t number) {
    return series_on(NULL, along->solvers->pdata[number], along->run->base_finder);
}

/* A formula counts words. On an axis of time, a word takes as long as it does for a BFS. */
static double unit_of(const slice *along, measure what, chart *plot) {
    for (size_t s = 0; what == SEARCH_TIME && s < along->solvers->len; s++) {
        const bench_row *row = end_row(along, ours(along, s), true);
        if (!row || row->solver->frontier == WL_STACK)
            continue;
        double unit = row->search.value / row->means[REMEMBERED].value;
        add_phrase(plot->notes,
                   "The formulas count words, at %s each. That is the time of %s for each word "
                   "that it reaches at %s.",
                   duration_label(unit).text, row->solver->name, place_in_words(along, row->list));
        return unit;
    }
    return what == SEARCH_TIME ? NAN : 1;
}

/* Searches that share a formula share its line, which has the color of the first. */
static void draw_formulas(const slice *along, measure what, chart *plot) {
    g_autoptr(GPtrArray) sharing = groups_new(), clauses = g_ptr_array_new();
    double unit = unit_of(along, what, plot);
    for (size_t s = 0; s < along->solvers->len && !isnan(unit); s++) {
        const wl_solver_info *solver = along->solvers->pdata[s];
        const formula *cost = formula_of(solver, what);
        guint known = sharing->len;
        add_to_group(sharing, cost->text, solver->name);
        for (size_t i = 0; i < along->lists->len && sharing->len > known; i++)
            chart_point(
                plot,
                (chart_line){.name = cost->text, .style = FORMULA_STYLE + style_of_solver(solver)},
                (double)place_on(along->lists->pdata[i], along->axis),
                exactly(unit * fmin(formula_on(cost, along->lists->pdata[i]), 1e12)));
    }
    for (size_t i = 0; i < sharing->len; i++) {
        const phrase_group *alike = sharing->pdata[i];
        add_phrase(clauses, "%s for %s", alike->key, joined(alike->members));
    }
    if (clauses->len > 0)
        g_ptr_array_insert(
            plot->notes, 0,
            (char *)phrase("The thin lines without markers are the textbook's formulas: %s.",
                           clauses_joined(clauses)));
}

static void add_figures(const slice *along, measure what, const char *title, finding *out) {
    g_autoptr(GString) headings = g_string_new(phrase(">%s|>words", letter_of(along->axis)));
    for (size_t s = 0; s < along->solvers->len; s++)
        g_string_append_printf(headings, "|>%s",
                               ((wl_solver_info *)along->solvers->pdata[s])->name);
    table *grid = add_table(out, title, headings->str);
    for (size_t i = 0; i < along->lists->len; i++) {
        const test_list *list = along->lists->pdata[i];
        g_autoptr(GPtrArray) field = field_on(along->run, list, is_textbook_search);
        table_add(grid, "%zu", place_on(list, along->axis));
        table_add(grid, "%s", count_label((double)list->size).text);
        for (size_t s = 0; s < along->solvers->len; s++)
            add_figure(grid, field, row_in_slice(along, i, ours(along, s)), what);
    }
}

static void show(const slice *along, measure what, finding *out) {
    bool time = what == SEARCH_TIME;
    chart *plot = add_chart(out, slice_chart(along, time ? "time" : "memory", what));
    draw_formulas(along, what, plot);
    for (size_t s = 0; s < along->solvers->len; s++)
        draw_along(along, ours(along, s), what, plot);
    g_autoptr(GPtrArray) students = lab_series(along->run);
    for (size_t s = 0; time && s < students->len; s++)
        draw_along(along, *(bench_row *)students->pdata[s], what, plot);
    add_figures(along, what, plot->title, out);
}

static void say_how_memory_grows(const slice *along, GString *out) {
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    const test_list *start = along->lists->pdata[0],
                    *end = along->lists->pdata[along->lists->len - 1];
    for (size_t s = 0; s < along->solvers->len; s++) {
        const bench_row *first = end_row(along, ours(along, s), false),
                        *last = end_row(along, ours(along, s), true);
        if (!first || !last || first->list != start || last->list != end)
            continue;
        const char *from = figure_in_words(first->means[REMEMBERED], REMEMBERED),
                   *to = figure_in_words(last->means[REMEMBERED], REMEMBERED);
        add_phrase(clauses, "%s for `%s`",
                   from == to ? phrase("stay at %s", to) : phrase("go from %s to %s", from, to),
                   first->solver->name);
    }
    new_paragraph(out);
    if (clauses->len > 0)
        say(out, "On %s, from %s to %s, the words remembered %s.", along->where,
            place_in_words(along, start), place_in_words(along, end), clauses_joined(clauses));
}

static void say_where_they_part(const slice *along, GString *out) {
    const test_list *told = NULL;
    new_paragraph(out);
    for (size_t s = 0; s < along->solvers->len; s++) {
        const wl_solver_info *solver = along->solvers->pdata[s];
        const bench_row *row = end_row(along, ours(along, s), true);
        if (!row)
            continue;
        if (row->list != told)
            say(out, "Take %s.", list_in_words(told = row->list));
        say_against_formula(row, out);
        if (solver == wl_solver_named("dfs-deepening") &&
            row_of(along->run, row->list, "bfs-level"))
            say_what_deepening_repeats(row, row_of(along->run, row->list, "bfs-level"), out);
    }
    for (size_t s = 0; s < along->solvers->len; s++)
        if (!end_row(along, ours(along, s), true))
            say(out, "`%s` has no line on %s, as it gives up on every one of them.",
                ((wl_solver_info *)along->solvers->pdata[s])->name, along->where);
}

static void answer_slice(const slice *along, finding *out) {
    if (along->solvers->len == 0)
        return;
    say_how_memory_grows(along, out->answer);
    say_where_they_part(along, out->evidence);
    show(along, SEARCH_TIME, out);
    show(along, REMEMBERED, out);
    for (size_t s = 0; s < along->solvers->len; s++)
        cite(out, ((wl_solver_info *)along->solvers->pdata[s])->name);
}

static void answer_depth(const experiment *run, finding *out) {
    for_each_slice(run, DEPTH, answer_slice, out);
}

static void answer_branching(const experiment *run, finding *out) {
    for_each_slice(run, BRANCHING, answer_slice, out);
}

const question depth_question = {
    .id = "depth",
    .text = "How do time and memory grow with the depth d?",
    .why = "The depth d is the number of steps to the target, and the branching factor b is the "
           "number of ways "
           "to go on from a word. In a tree, each level has b times the words of the last, so BFS "
           "and DFS both "
           "take about b^d time. BFS remembers all of those words, and DFS only its path. The "
           "upright axis is logarithmic, so b^d is a straight line. A very short query takes "
           "longer than its formula says, "
           "because starting a search has a cost of its own.",
    .lesson = "9-bfs-or-dfs.md",
    .answer = answer_depth};

const question branching_question = {
    .id = "branching",
    .text = "How do time and memory grow with the branching factor b?",
    .why = "Both axes are logarithmic, so b^d is a straight line of slope d. A search from both "
           "ends goes half as "
           "deep, so its line has half that slope. A path of d steps is no longer when there are "
           "more ways to "
           "leave it, so the memory of a shallow DFS does not depend on b.",
    .lesson = "9-bfs-or-dfs.md",
    .answer = answer_branching};
