#include "measure/report/questions/slice.h"

#include <math.h>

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

void for_each_slice(const experiment *run, grid_axis axis,
                    void (*visit)(const slice *along, finding *out), finding *out) {
    g_autoptr(GPtrArray) largest = largest_lists(run);
    for (size_t f = largest->len; f-- > 0;) { /* the tree first, as the formulas are made for it */
        const family *kind = ((const test_list *)largest->pdata[f])->kind;
        slice along = slice_of(run, kind, axis);
        if (along.lists->len > 1 && !only_for_any_ladder(run, kind))
            visit(&along, out);
        g_ptr_array_unref(along.lists);
        g_ptr_array_unref(along.solvers);
    }
}

const bench_row *row_in_slice(const slice *along, size_t place, bench_row contender) {
    for (size_t i = 0; i < along->run->rows->len; i++) {
        const bench_row *row = row_at(along->run, i);
        if (row->list == along->lists->pdata[place] && same_contender(row, &contender))
            return row;
    }
    return NULL;
}

const bench_row *end_row(const slice *along, bench_row contender, bool last) {
    for (size_t i = 0; i < along->lists->len; i++) {
        const bench_row *row = row_in_slice(along, last ? along->lists->len - 1 - i : i, contender);
        if (row && row->status == ROW_OK)
            return row;
    }
    return NULL;
}

const char *letter_of(grid_axis axis) {
    return axes[axis].letter;
}

const char *place_in_words(const slice *along, const test_list *list) {
    return phrase("%s = %zu", letter_of(along->axis), place_on(list, along->axis));
}

chart *slice_chart(const slice *along, const char *name, measure what) {
    static const struct {
        const char *title, *label;
        axis_unit unit;
    } measures[] = {[SEARCH_TIME] = {"Time", "time for a query", TIME_AXIS},
                    [REMEMBERED] = {"Memory", "words remembered at one time", COUNT_AXIS},
                    [EXPANDED] = {"Work", "words expanded for a query", COUNT_AXIS},
                    [PEAK_BYTES] = {"Peak memory", "bytes, on a hard query", BYTES_AXIS}};
    const test_list *first = along->lists->pdata[0];
    const char *axis = axes[along->axis].name;
    chart *plot =
        chart_new(phrase("%s-%s-%s", first->family_name, axis, name),
                  phrase("%s against %s, on %s", measures[what].title, axis, along->where),
                  axes[along->axis].label, measures[what].label, measures[what].unit);
    plot->linear_x = along->axis == DEPTH;
    return plot;
}

void draw_along(const slice *along, bench_row contender, measure what, chart *plot) {
    const bench_row *last = end_row(along, contender, true);
    chart_line line = contender.guest ? line_of_guest(along->run, &contender)
                                      : (chart_line){.name = contender.solver->name,
                                                     .style = style_of_solver(contender.solver)};
    if (last && last->list != along->lists->pdata[along->lists->len - 1])
        line.ending = contender.guest ? "stops" : "gives up";
    g_autoptr(GPtrArray) shares = groups_new(), clauses = g_ptr_array_new();
    for (size_t i = 0, stops = 0; i < along->lists->len; i++) {
        const bench_row *row = row_in_slice(along, i, contender);
        if (row && row->status == ROW_OK)
            chart_point(plot, line, (double)place_on(row->list, along->axis), value_of(row, what));
        else if (row && row->guest && stops++ == 0)
            add_phrase(plot->notes, "%s has no figure at %s: %s.", line.name,
                       place_in_words(along, row->list), row->reason);
        else if (row && row->solver && row->status == ROW_BUDGET)
            add_to_group(shares, row->finished ? percent_finished(row) : "none",
                         phrase("%zu", place_on(row->list, along->axis)));
    }
    for (size_t i = 0; i < shares->len; i++) {
        const phrase_group *alike = shares->pdata[i];
        add_phrase(clauses, "%s%s at %s = %s", alike->key, i ? "" : " of the queries",
                   letter_of(along->axis), joined(alike->members));
    }
    if (clauses->len > 0)
        add_phrase(plot->notes, "%s finishes %s, so it has no mean there.", line.name,
                   clauses_joined(clauses));
}
