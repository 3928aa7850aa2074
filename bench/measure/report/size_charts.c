#include "measure/report/findings.h"

/* Its place in the library's list, or the length of that list for NULL. */
size_t style_of_solver(const wl_solver_info *solver) {
    size_t place = 0;
    while (wl_solver_at(place) != solver)
        place++;
    return place;
}

size_t style_of_finder(const wl_finder_info *finder) {
    size_t place = 0;
    while (wl_finder_at(place) != finder)
        place++;
    return place;
}

size_t style_of_family(const family *kind) {
    size_t place = 0;
    while (place < FAMILY_COUNT && families[place] != kind)
        place++;
    return place;
}

bool on_base_finder(const experiment *run, const bench_row *row) {
    return row->finder == run->base_finder;
}

bool on_base_solver(const experiment *run, const bench_row *row) {
    return row->solver == run->base_solver;
}

bool in_the_race(const experiment *run, const bench_row *row) {
    return row->guest || on_base_finder(run, row);
}

static estimate value_of(const bench_row *row, measure what) {
    switch (what) {
    case SEARCH_TIME: return row->search;
    case TOTAL_TIME: return row->total;
    case EXPANDED: return exactly(per_query(row, row->expanded));
    case COMPARED: return exactly(per_query(row, row->compared));
    case MEMORY: break;
    }
    return exactly((double)row->bytes);
}

chart *size_chart(const experiment *run, const char *name, const test_list *list, measure what,
                  row_filter *wanted) {
    static const struct {
        const char *title, *axis;
        axis_unit unit;
    } measures[] = {
        [SEARCH_TIME] = {"search time", "time for a query, index built", TIME_AXIS},
        [TOTAL_TIME] = {"total time", "time from bare words to an answer", TIME_AXIS},
        [EXPANDED] = {"work", "words expanded for a query", COUNT_AXIS},
        [COMPARED] = {"comparisons", "candidates compared for a query", COUNT_AXIS},
        [MEMORY] = {"memory", "queue or stack at its peak", BYTES_AXIS},
    };
    bool by_finder = wanted == on_base_solver;
    g_autofree char *title =
        g_strdup_printf("%s: %s of each %s, %s %s", list->family_name, measures[what].title,
                        by_finder ? "finder" : "solver", by_finder ? "under" : "on",
                        by_finder ? run->base_solver->name : run->base_finder->name);
    chart *plot =
        chart_new(name, title, "words in the list", measures[what].axis, measures[what].unit);
    g_autoptr(GPtrArray) series = series_of(run);
    for (size_t i = 0, guests = 0; i < series->len; i++) {
        const bench_row *first = series->pdata[i];
        if (first->list->kind != list->kind || !wanted(run, first))
            continue;
        g_autofree char *line = g_strconcat(
            by_finder ? finder_name(first) : solver_name(first),
            by_finder || first->guest || first->solver->shortest ? "" : " (not shortest)", NULL);
        chart_series(plot, line,
                     by_finder      ? style_of_finder(first->finder)
                     : first->guest ? style_of_solver(NULL) + guests++
                                    : style_of_solver(first->solver));
        for (size_t k = 0; k < run->rows->len; k++) {
            const bench_row *row = row_at(run, k);
            if (same_series(row, first) && row->status == ROW_OK)
                chart_point(plot, (double)row->list->size, value_of(row, what));
            else if (same_series(row, first) && row->status == ROW_BUDGET)
                chart_over_budget(plot, (double)row->list->size);
        }
    }
    return plot;
}

const bench_row *last_finished(const experiment *run, const test_list *list,
                               const wl_solver_info *solver, const wl_finder_info *finder) {
    const bench_row wanted = {.list = list, .solver = solver, .finder = finder};
    for (size_t i = run->rows->len; i-- > 0;)
        if (same_series(row_at(run, i), &wanted) && row_at(run, i)->status == ROW_OK)
            return row_at(run, i);
    return NULL;
}

void say(finding *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (out->answer->len > 0)
        g_string_append_c(out->answer, ' ');
    g_string_append_vprintf(out->answer, format, arguments);
    va_end(arguments);
}
