#include "measure/report/summary.h"

#include "support/text.h"

static void add_summary_cell(table *grid, const experiment *run, const bench_row *contender,
                             const test_list *of_family) {
    bench_row wanted = *contender;
    wanted.list = of_family;
    const bench_row *largest = NULL;
    const char *after = "";
    for (size_t i = 0; i < run->rows->len; i++) {
        const bench_row *row = row_at(run, i);
        if (!same_series(row, &wanted) || row->status == ROW_SKIPPED)
            continue;
        largest = row->status == ROW_OK ? row : largest;
        after = row->status == ROW_OK ? " " : row->status == ROW_BUDGET ? "*" : " WRONG";
    }
    if (largest)
        table_add(grid, "%s @%zu%s", duration_label(largest->search.value).text,
                  largest->list->size, after);
    else
        table_add(grid, "-%s", after);
}

table *summary_table(const experiment *run) {
    g_autoptr(GPtrArray) largest = largest_lists(run), series = series_of(run);
    g_autoptr(GString) headings = g_string_new("solver|neighbors");
    for (size_t i = 0; i < largest->len; i++)
        g_string_append_printf(headings, "|>%s ",
                               ((const test_list *)largest->pdata[i])->family_name);
    table *grid = table_new(headings->str);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *row = series->pdata[i];
        if (row->list != run->lists->pdata[0] || !runs_everywhere(run, row))
            continue;
        table_add(grid, "%s%s", solver_name(row),
                  row->solver && !row->solver->shortest ? " (not shortest)" : "");
        table_add(grid, "%s", finder_name(row));
        for (size_t k = 0; k < largest->len; k++)
            add_summary_cell(grid, run, row, largest->pdata[k]);
    }
    return grid;
}

static void add_change_value(table *grid, const json_t *change, const char *key) {
    if (!json_is_number(json_object_get(change, key)))
        table_add(grid, "%s", text_at(change, key));
    else if (g_str_has_suffix(text_at(change, "what"), "_ratio"))
        table_add(grid, "%s", ratio_label(number_at(change, key)).text);
    else
        table_add(grid, "%s",
                  (g_str_has_suffix(text_at(change, "what"), "_ns") ? duration_label : count_label)(
                      number_at(change, key))
                      .text);
}

table *changes_table(const experiment *run, size_t most) {
    table *grid = table_new("family|>size|solver|neighbors|what|>before|>after|");
    for (int worse = 1; worse >= 0; worse--) {
        for (size_t i = 0; i < json_array_size(run->changes) && most > 0; i++) {
            const json_t *change = json_array_get(run->changes, i);
            if (flag_at(change, "regression") != worse)
                continue;
            table_add(grid, "%s", text_at(change, "family"));
            table_add(grid, number_at(change, "size") > 0 ? "%.0f" : "all",
                      number_at(change, "size"));
            table_add(grid, "%s", text_at(change, "solver"));
            table_add(grid, "%s", text_at(change, "neighbors"));
            table_add(grid, "%s", text_at(change, "what"));
            add_change_value(grid, change, "before");
            add_change_value(grid, change, "after");
            table_add(grid, "%s", worse ? "REGRESSION" : "better");
            most--;
        }
    }
    return grid;
}
