#include "measure/report/questions/finding.h"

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

static size_t style_of_guest(const experiment *run, const char *path) {
    g_autoptr(GHashTable) earlier = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; row_at(run, i)->guest != path; i++)
        if (row_at(run, i)->guest)
            g_hash_table_add(earlier, (void *)row_at(run, i)->guest);
    return GUEST_STYLE + g_hash_table_size(earlier);
}

chart_line line_of_guest(const experiment *run, const bench_row *row) {
    glong longest = row->lab_part ? 32 : 18;
    g_autofree char *valid =
        g_utf8_make_valid(row->lab_part ? row->guest : guest_name(run, row->guest), -1);
    glong excess = g_utf8_strlen(valid, -1) - longest;
    return (chart_line){.name = excess > 0
                                    ? phrase("…%s", g_utf8_offset_to_pointer(valid, excess + 1))
                                    : phrase("%s", valid),
                        .style = style_of_guest(run, row->guest)};
}

const char *lists_in_words(const test_list *list, bool branching, bool depth) {
    const char *shape = shape_in_words(&(test_list){.branching = branching ? list->branching : 0,
                                                    .steps = depth ? list->steps : 0});
    return phrase("%s%s%s",
                  list->kind == &english_family ? "English words"
                  : list->kind                  ? phrase("%s lists", list->family_name)
                                                : "your list",
                  *shape ? " with " : "", shape);
}

size_chart size_chart_start(const experiment *run, finding *out, const char *name,
                            const char *title, const test_list *list, measure what) {
    static const struct {
        const char *axis;
        axis_unit unit;
    } measures[] = {
        [SEARCH_TIME] = {"time for a query, once the index is built", TIME_AXIS},
        [TOTAL_TIME] = {"time from bare words to one answer", TIME_AXIS},
        [EXPANDED] = {"words expanded for a query", COUNT_AXIS},
        [COMPARED] = {"words compared for a query", COUNT_AXIS},
        [REMEMBERED] = {"words remembered at one time, on a mean query", COUNT_AXIS},
    };
    chart *plot = chart_new(
        name, phrase("%s, on %s", title, lists_in_words(list, true, list->kind != &tree_family)),
        "words in the list", measures[what].axis, measures[what].unit);
    return (size_chart){run, out, add_chart(out, plot), list, what, groups_new()};
}

static chart_line line_for(const size_chart *drawn, const bench_row *series, line_naming naming) {
    if (series->guest)
        return line_of_guest(drawn->run, series);
    if (naming == BY_FINDER)
        return (chart_line){.name = series->finder->name, .style = style_of_finder(series->finder)};
    const char *name = series->solver->name;
    /* Off the base finder, a solver takes a style that no solver has. */
    return (chart_line){.name = naming == BY_SOLVER ? name
                                                    : phrase("%s + %s", name, series->finder->name),
                        .style = on_base_finder(drawn->run, series)
                                     ? style_of_solver(series->solver)
                                     : style_of_solver(NULL) + drawn->plot->lines->len};
}

void draw_series(size_chart *drawn, bench_row series, line_naming naming) {
    const experiment *run = drawn->run;
    series.list = drawn->list;
    const bench_row *stop = stop_of(run, series), *last = last_finished(run, series);
    if (!stop && !last)
        return;
    chart_line line = line_for(drawn, &series, naming);
    for (size_t i = 0; i < drawn->plot->lines->len; i++)
        if (!series.guest && g_str_equal(line_at(drawn->plot, i)->name, line.name))
            return;
    line.ending = !stop ? NULL : series.guest ? "stops" : "gives up";
    g_autoptr(GPtrArray) shares = g_ptr_array_new();
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (!same_series(row, &series))
            continue;
        if (row->status == ROW_OK)
            chart_point(drawn->plot, line, (double)row->list->size, value_of(row, drawn->what));
        else if (row->status == ROW_BUDGET && row->finished > 0)
            add_phrase(shares, "%s at %s", percent_finished(row),
                       counted((double)row->list->size, "word"));
    }
    if (stop)
        add_to_group(drawn->stops, why_it_stopped(run, stop),
                     phrase("%s at %s", line.name, counted((double)stop->list->size, "word")));
    if (shares->len > 0)
        add_phrase(drawn->plot->notes, "%s has no mean where it finishes only some queries: %s.",
                   line.name, joined(shares));
    if (last && !finds_shortest(last) && naming != BY_FINDER)
        add_phrase(drawn->plot->notes, "The ladders of %s need not be shortest.", line.name);
    if (last && precomputes(last) && naming != BY_FINDER && drawn->what != TOTAL_TIME)
        add_phrase(drawn->plot->notes, "What %s has precomputed is not counted here.", line.name);
    if (series.solver && naming != BY_FINDER)
        cite(drawn->owner, series.solver->name);
    if (series.finder && naming != BY_SOLVER)
        cite(drawn->owner, series.finder->name);
}

void draw_solver(size_chart *drawn, const wl_solver_info *solver) {
    draw_series(drawn, series_on(drawn->list, solver, drawn->run->base_finder), BY_SOLVER);
}

void size_chart_finish(size_chart *drawn) {
    for (size_t i = 0; i < drawn->stops->len; i++) {
        const phrase_group *alike = drawn->stops->pdata[i];
        add_phrase(drawn->plot->notes, "No figure for %s: %s.", joined(alike->members), alike->key);
    }
    g_ptr_array_unref(drawn->stops);
}
