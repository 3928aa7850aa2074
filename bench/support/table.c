#include "support/table.h"

#include "support/console.h"
#include "support/text.h"

#include <stdio.h>

table *table_new(const char *headings) {
    table *grid = g_new(table, 1);
    grid->headings = g_strsplit(headings, "|", -1);
    grid->columns = g_strv_length(grid->headings);
    grid->cells = g_ptr_array_new_with_free_func(g_free);
    for (char **heading = grid->headings; *heading; heading++)
        table_add(grid, "%s", *heading + (**heading == '>'));
    return grid;
}

void table_free(table *grid) {
    g_strfreev(grid->headings);
    g_ptr_array_unref(grid->cells);
    g_free(grid);
}

void table_add(table *grid, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cell = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(grid->cells, printable(cell, false));
}

static bool on_the_right(const table *grid, size_t cell) {
    return grid->headings[cell % grid->columns][0] == '>';
}

static bool ends_row(const table *grid, size_t cell) {
    return (cell + 1) % grid->columns == 0;
}

int terminal_width(const char *text) {
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar point = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(point) ? 0 : 1 + g_unichar_iswide(point);
    }
    return width;
}

void table_print(const table *grid) {
    g_autofree int *widths = g_new0(int, grid->columns);
    for (size_t i = 0; i < grid->cells->len; i++)
        widths[i % grid->columns] =
            MAX(widths[i % grid->columns], terminal_width(grid->cells->pdata[i]));
    progress_clear();
    g_autoptr(GString) line = g_string_new(NULL);
    for (size_t i = 0; i < grid->cells->len; i++) {
        const char *cell = grid->cells->pdata[i];
        int padding = widths[i % grid->columns] - terminal_width(cell);
        int before = on_the_right(grid, i) ? padding : 0;
        g_string_append_printf(line, "%*s%s%*s", before, "", cell, padding - before + 2, "");
        if (ends_row(grid, i)) {
            puts(g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
}

void table_to_csv(const table *grid, GString *out) {
    for (size_t i = 0; i < grid->cells->len; i++) {
        g_autoptr(GString) cell = g_string_new(grid->cells->pdata[i]);
        /* A spreadsheet would run these as formulas; after an apostrophe they are text. */
        if (strspn(cell->str + strspn(cell->str, " "), "=+-@") > 0)
            g_string_prepend_c(cell, '\'');
        bool quoted = strpbrk(cell->str, ",;\"");
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_printf(out, quoted ? "\"%s\"%c" : "%s%c", cell->str,
                               ends_row(grid, i) ? '\n' : ',');
    }
}

void table_to_html(const table *grid, GString *out) {
    g_string_append(out, "<div class=\"scroll\"><table>\n");
    for (size_t i = 0; i < grid->cells->len; i++) {
        const char *tag = i / grid->columns == 0 ? "th" : "td";
        g_string_append_printf(out, "%s<%s%s>", i % grid->columns ? "" : "<tr>", tag,
                               on_the_right(grid, i) ? " class=\"number\"" : "");
        append_markup(out, grid->cells->pdata[i]);
        g_string_append_printf(out, "</%s>%s", tag, ends_row(grid, i) ? "</tr>\n" : "");
    }
    g_string_append(out, "</table></div>\n");
}
