#include "measure/report/questions/finding.h"

static void free_table(void *data) {
    table_free(((captioned_table *)data)->grid);
    g_free(data);
}

finding *finding_new(const question *asked) {
    finding *found = g_new(finding, 1);
    *found = (finding){.asked = asked,
                       .answer = g_string_new(NULL),
                       .evidence = g_string_new(NULL),
                       .charts = g_ptr_array_new_with_free_func((GDestroyNotify)chart_free),
                       .tables = g_ptr_array_new_with_free_func(free_table),
                       .cited = g_ptr_array_new(),
                       .verdicts = g_ptr_array_new()};
    return found;
}

void finding_free(finding *found) {
    g_string_free(found->answer, TRUE);
    g_string_free(found->evidence, TRUE);
    g_ptr_array_unref(found->charts);
    g_ptr_array_unref(found->tables);
    g_ptr_array_unref(found->cited);
    g_ptr_array_unref(found->verdicts);
    g_free(found);
}

finding *ask(const experiment *run, const question *asked) {
    finding *found = finding_new(asked);
    asked->answer(run, found);
    return found;
}

void say(GString *paragraph, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (paragraph->len > 0 && paragraph->str[paragraph->len - 1] != '\n')
        g_string_append_c(paragraph, ' ');
    g_string_append_vprintf(paragraph, format, arguments);
    va_end(arguments);
}

void new_paragraph(GString *text) {
    if (text->len > 0 && text->str[text->len - 1] != '\n')
        g_string_append_c(text, '\n');
}

void cite(finding *out, const char *name) {
    if (!g_ptr_array_find_with_equal_func(out->cited, name, g_str_equal, NULL))
        add_phrase(out->cited, "%s", name);
}

chart *add_chart(finding *out, chart *plot) {
    g_ptr_array_add(out->charts, plot);
    return plot;
}

table *add_table(finding *out, const char *caption, const char *headings) {
    captioned_table added = {caption, table_new(headings)};
    g_ptr_array_add(out->tables, g_memdup2(&added, sizeof added));
    return added.grid;
}

void add_figure(table *grid, const GPtrArray *field, const bench_row *row, measure what) {
    if (row && row->status != ROW_OK)
        table_add(grid, "%s", limit_reached(row));
    else if (row && (what != REMEMBERED || has_memory_figures(row)))
        table_add(grid, "%s%s", mark_of(field, row, what),
                  figure_in_words(value_of(row, what), what));
    else
        table_add(grid, "-");
}
