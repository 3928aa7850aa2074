/* All that was measured in one family of lists. */
#include "measure/report/questions/finding.h"

#include <math.h>

static const struct {
    const char *name, *title;
    measure what;
    line_naming naming;
} family_charts[] = {{"time", "Time of each search", SEARCH_TIME, BY_SOLVER},
                     {"work", "Work of each search", EXPANDED, BY_SOLVER},
                     {"memory", "Memory of each search", REMEMBERED, BY_SOLVER},
                     {"total", "Total time of each search", TOTAL_TIME, BY_SOLVER},
                     {"finders", "Time of each finder", SEARCH_TIME, BY_FINDER},
                     {"finders-total", "Total time of each finder", TOTAL_TIME, BY_FINDER}};

const char *family_chart_name(size_t number) {
    static const char *const of_the_grid[] = {
        "depth-time", "depth-memory", "branching-time", "branching-memory", "map",
        "depth-work", "depth-bytes",  "branching-work", "branching-bytes",  NULL};
    return number < G_N_ELEMENTS(family_charts) ? family_charts[number].name
                                                : of_the_grid[number - G_N_ELEMENTS(family_charts)];
}

static void add_family_chart(const experiment *run, const test_list *list, size_t number,
                             finding *out) {
    line_naming naming = family_charts[number].naming;
    measure what = family_charts[number].what;
    const char *title =
        phrase("%s with %s", family_charts[number].title,
               naming == BY_FINDER ? run->base_solver->name : run->base_finder->name);
    g_auto(size_chart) drawn =
        size_chart_start(run, out, phrase("%s-%s", list->family_name, family_charts[number].name),
                         title, list, what);
    g_autoptr(GPtrArray) series = series_of(run);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *row = series->pdata[i];
        bool wanted = naming == BY_FINDER ? on_base_solver(run, row)
                      : row->lab_part
                          ? what == SEARCH_TIME || what == EXPANDED
                          : on_base_finder(run, row) || (row->guest && what == TOTAL_TIME);
        if (wanted && row->list->kind == list->kind)
            draw_series(&drawn, *row, naming);
    }
}

static void add_largest(const experiment *run, const test_list *list, finding *out) {
    table *grid = add_table(
        out, phrase("Each contender on the largest `%s` list that it finished", list->family_name),
        "search|finder|>words|>queries|>a query|>with building|>expanded|>compared|then");
    g_autoptr(GPtrArray) series = series_of(run), field = field_on(run, list, is_exact_search);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *first = series->pdata[i];
        if (first->list->kind != list->kind || !runs_everywhere(run, first))
            continue;
        const bench_row *row = last_finished(run, *first), *stop = stop_of(run, *first),
                        *ours = first->solver ? row : NULL;
        table_add(grid, "%s", table_name(first));
        table_add(grid, "%s", finder_name(first));
        table_add(grid, "%s", row ? count_label((double)row->list->size).text : "-");
        table_add(grid, "%s", row ? count_label((double)row->queries).text : "-");
        add_figure(grid, field, first->lab_part ? row : ours, SEARCH_TIME);
        add_figure(grid, field, first->lab_part ? NULL : row, TOTAL_TIME);
        add_figure(grid, field, first->lab_part ? row : ours, EXPANDED);
        add_figure(grid, field, ours, COMPARED);
        table_add(grid, "%s", stop ? limit_reached(stop) : "");
    }
}

finding *describe_family(const experiment *run, const test_list *list) {
    finding *out = finding_new(NULL);
    say(out->answer, "`%s`: %s", list->family_name,
        list->kind ? list->kind->summary : phrase("connected samples of %s", run->own_name));
    say(out->evidence,
        "The largest list has %s of %s. On average a word has %.1f neighbors, and %s.",
        counted((double)list->size, "word"), counted((double)list->length, "letter"),
        list->mean_degree,
        isnan(list->mean_steps)
            ? "no query has a ladder"
            : phrase("a query takes %s steps", mean_in_words(list->mean_steps)));
    for (size_t i = 0; i < G_N_ELEMENTS(family_charts); i++)
        add_family_chart(run, list, i, out);
    add_largest(run, list, out);
    add_growth_table(run, out, list);
    return out;
}
