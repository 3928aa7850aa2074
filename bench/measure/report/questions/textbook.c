/* Time and memory against the depth, and against the branching factor. */
#include "measure/grid.h"
#include "measure/report/questions/formulas.h"

#include <math.h>

/* One family's lists along one axis, with the other held at its middle value. */
typedef struct {
    const experiment *run;
    grid_axis axis;
    GPtrArray *lists;
    GPtrArray *solvers; /* the textbook's, as far as the run has them */
    const char *where;
} slice;

static const struct {
    const char *name, *letter, *label;
} axes[] = {[BRANCHING] = {"branching", "b", "branching factor b"},
            [DEPTH] = {"depth", "d", "depth d, in steps"}};

static slice slice_of(const experiment *run, const family *kind, grid_axis axis) {
    slice along = {run, axis, g_ptr_array_new(), g_ptr_array_new(), NULL};
    size_t still = middle_value(run, kind, axis == DEPTH ? BRANCHING : DEPTH);
    g_autoptr(GArray) values = grid_values(run, kind, axis);
    for (size_t i = 0; i < values->len; i++) {
        size_t value = g_array_index(values, size_t, i);
        const test_list *list =
            axis == DEPTH ? grid_list(run, kind, still, value) : grid_list(run, kind, value, still);
        if (list && !isnan(list->mean_steps)) {
            g_ptr_array_add(along.lists, (test_list *)list);
            along.where = lists_in_words(list, axis == DEPTH, axis == BRANCHING);
        }
    }
    for (size_t i = 0; textbook_search(i); i++)
        if (g_ptr_array_find(run->solvers, textbook_search(i), NULL))
            g_ptr_array_add(along.solvers, (void *)textbook_search(i));
    return along;
}

static const bench_row *row_in(const slice *along, size_t place, const wl_solver_info *solver) {
    return any_row(along->run, along->lists->pdata[place], solver, along->run->base_finder);
}

/* The finished row that is furthest along, or nearest the start; or NULL. */
static const bench_row *end_row(const slice *along, const wl_solver_info *solver, bool last) {
    for (size_t i = 0; i < along->lists->len; i++) {
        const bench_row *row = row_in(along, last ? along->lists->len - 1 - i : i, solver);
        if (row && row->status == ROW_OK)
            return row;
    }
    return NULL;
}

static const char *place_in_words(const slice *along, const test_list *list) {
    return phrase("%s = %zu", axes[along->axis].letter, place_on(list, along->axis));
}

static void draw_measured(const slice *along, const wl_solver_info *solver, measure what,
                          chart *plot) {
    const bench_row *last = end_row(along, solver, true);
    chart_line line = {.name = solver->name, .style = style_of_solver(solver)};
    line.ending =
        last && last->list != along->lists->pdata[along->lists->len - 1] ? "gives up" : NULL;
    g_autoptr(GPtrArray) shares = groups_new(), clauses = g_ptr_array_new();
    for (size_t i = 0; i < along->lists->len; i++) {
        const bench_row *row = row_in(along, i, solver);
        if (row && row->status == ROW_OK)
            chart_point(plot, line, (double)place_on(row->list, along->axis), value_of(row, what));
        else if (row && row->status == ROW_BUDGET)
            add_to_group(shares, row->finished ? percent_finished(row) : "none",
                         phrase("%zu", place_on(row->list, along->axis)));
    }
    for (size_t i = 0; i < shares->len; i++) {
        const phrase_group *alike = shares->pdata[i];
        add_phrase(clauses, "%s%s at %s = %s", alike->key, i ? "" : " of the queries",
                   axes[along->axis].letter, joined(alike->members));
    }
    if (clauses->len > 0)
        add_phrase(plot->notes, "%s finishes %s, so it has no mean there.", solver->name,
                   clauses_joined(clauses));
}

/* A formula counts words. On an axis of time, a word takes as long as it does for a BFS. */
static double unit_of(const slice *along, measure what, chart *plot) {
    for (size_t s = 0; what == SEARCH_TIME && s < along->solvers->len; s++) {
        const bench_row *row = end_row(along, along->solvers->pdata[s], true);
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
    g_autoptr(GString) headings = g_string_new(phrase(">%s|>words", axes[along->axis].letter));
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
            add_figure(grid, field, row_in(along, i, along->solvers->pdata[s]), what);
    }
}

static void show(const slice *along, measure what, finding *out) {
    const test_list *first = along->lists->pdata[0];
    bool time = what == SEARCH_TIME;
    const char *title = phrase("%s against %s, on %s", time ? "Time" : "Memory",
                               axes[along->axis].name, along->where);
    chart *plot =
        add_chart(out, chart_new(phrase("%s-%s-%s", first->family_name, axes[along->axis].name,
                                        time ? "time" : "memory"),
                                 title, axes[along->axis].label,
                                 time ? "time for a query" : "words remembered at one time",
                                 time ? TIME_AXIS : COUNT_AXIS));
    plot->linear_x = along->axis == DEPTH;
    draw_formulas(along, what, plot);
    for (size_t s = 0; s < along->solvers->len; s++)
        draw_measured(along, along->solvers->pdata[s], what, plot);
    add_figures(along, what, title, out);
}

static void say_how_memory_grows(const slice *along, GString *out) {
    g_autoptr(GPtrArray) clauses = g_ptr_array_new();
    const test_list *start = along->lists->pdata[0],
                    *end = along->lists->pdata[along->lists->len - 1];
    for (size_t s = 0; s < along->solvers->len; s++) {
        const bench_row *first = end_row(along, along->solvers->pdata[s], false),
                        *last = end_row(along, along->solvers->pdata[s], true);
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
        const bench_row *row = end_row(along, solver, true);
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
        if (!end_row(along, along->solvers->pdata[s], true))
            say(out, "`%s` has no line on %s, as it gives up on every one of them.",
                ((wl_solver_info *)along->solvers->pdata[s])->name, along->where);
}

static void answer_along(const experiment *run, grid_axis axis, finding *out) {
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t f = largest->len; f-- > 0;) { /* the tree first, as the formulas are made for it */
        slice along = slice_of(run, ((const test_list *)largest->pdata[f])->kind, axis);
        if (along.lists->len > 1 && along.solvers->len > 0 &&
            !only_for_any_ladder(run, ((const test_list *)largest->pdata[f])->kind)) {
            say_how_memory_grows(&along, out->answer);
            say_where_they_part(&along, out->evidence);
            show(&along, SEARCH_TIME, out);
            show(&along, REMEMBERED, out);
            for (size_t s = 0; s < along.solvers->len; s++)
                cite(out, ((wl_solver_info *)along.solvers->pdata[s])->name);
        }
        g_ptr_array_unref(along.lists);
        g_ptr_array_unref(along.solvers);
    }
}

static void answer_depth(const experiment *run, finding *out) {
    answer_along(run, DEPTH, out);
}

static void answer_branching(const experiment *run, finding *out) {
    answer_along(run, BRANCHING, out);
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
