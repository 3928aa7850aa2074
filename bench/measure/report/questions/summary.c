#include "measure/report/questions/summary.h"

#include "support/console.h"

#include <stdio.h>

enum { COLUMNS = 80 };

static void print_paragraphs(const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    for (char **one = paragraphs; *one && **one; one++) {
        g_autofree char *safe = printable(with_names_set(*one, "", ""), false);
        g_autoptr(GPtrArray) lines = wrapped(safe, COLUMNS);
        for (size_t i = 0; i < lines->len; i++)
            puts(lines->pdata[i]);
        putchar('\n');
    }
}

static void add_family_row(table *grid, const experiment *run, const test_list *list) {
    g_autoptr(GPtrArray) field = field_on(run, list, is_rival_search),
                         leaders = leaders_of(field, SEARCH_TIME);
    const bench_row *best = best_of(field, SEARCH_TIME), *plain = row_of(run, list, "bfs-level");
    table_add(grid, "%s", list->family_name);
    table_add(grid, "%s", count_label((double)list->size).text);
    table_add(grid, "%s", leaders->len == 1 ? best->solver->name : phrase("%u tied", leaders->len));
    table_add(
        grid, "%s",
        !plain ? phrase("no time for it; this takes %s", figure_in_words(best->search, SEARCH_TIME))
        : plain == best ? "it leads"
                        : ratio_in_words(ratio_of(plain, best, SEARCH_TIME)));
}

static table *winners_table(const experiment *run, const GPtrArray *lists) {
    table *grid = table_new("lists|>words|fastest|speed against plain BFS");
    for (size_t i = 0; i < lists->len; i++)
        add_family_row(grid, run, lists->pdata[i]);
    return grid;
}

/* A search cannot tie with one that the table leaves out. */
static bool is_listed_search(const experiment *run, const bench_row *row) {
    return is_exact_search(run, row) && runs_everywhere(run, row);
}

static table *contenders_table(const experiment *run) {
    table *grid = table_new("search|finder|lists|>words|>a query|then");
    g_autoptr(GPtrArray) series = series_of(run);
    for (size_t i = 0; i < series->len; i++) {
        const bench_row *first = series->pdata[i], *row = last_finished(run, *first),
                        *stop = stop_of(run, *first);
        if (first->guest || !runs_everywhere(run, first))
            continue;
        const test_list *largest = largest_finished(run, first->list, is_exact_search);
        g_autoptr(GPtrArray) field = field_on(run, largest, is_listed_search);
        table_add(grid, "%s", table_name(first));
        table_add(grid, "%s", finder_name(first));
        table_add(grid, "%s", first->list->family_name);
        table_add(grid, "%s", row ? count_label((double)row->list->size).text : "-");
        add_figure(grid, field, row, SEARCH_TIME);
        table_add(grid, "%s", stop ? limit_reached(stop) : "");
    }
    return grid;
}

void print_summary(const report *found) {
    progress_clear();
    for (size_t i = 0; i < found->answers->len; i++) {
        const finding *one = found->answers->pdata[i];
        if (one->asked->topic && one->answer->len > 0)
            print_paragraphs(one->answer->str);
    }
    g_autoptr(GPtrArray) lists = race_lists(found->run);
    g_autoptr(table) grid =
        lists->len > 1 ? winners_table(found->run, lists) : contenders_table(found->run);
    table_print(grid);
}

static void add_change_value(table *grid, const char *what, const json_t *value) {
    label (*in_words)(double) = g_str_has_suffix(what, "_ratio") ? ratio_label
                                : g_str_has_suffix(what, "_ns")  ? duration_label
                                                                 : count_label;
    table_add(grid, "%s",
              json_is_string(value) ? json_string_value(value)
                                    : in_words(json_number_value(value)).text);
}

table *changes_table(const experiment *run, size_t most) {
    table *grid = table_new("family|>size|solver|neighbors|what|>before|>after|");
    for (int worse = 1; worse >= 0; worse--) {
        for (size_t i = 0; i < run->changes->len && most > 0; i++) {
            const changed_figure *one = &g_array_index(run->changes, changed_figure, i);
            if (one->is_regression != worse)
                continue;
            const test_list *list = list_of_change(one);
            table_add(grid, *shape_in_words(list) ? "%s, %s" : "%s%s", list->family_name,
                      shape_in_words(list));
            table_add(grid, list->size ? "%zu" : "all", list->size);
            table_add(grid, "%s", solver_name(one->row));
            table_add(grid, "%s", finder_name(one->row));
            table_add(grid, "%s", one->what);
            add_change_value(grid, one->what, one->before);
            add_change_value(grid, one->what, one->after);
            table_add(grid, "%s", worse ? "REGRESSION" : "better");
            most--;
        }
    }
    return grid;
}
