#include "check/grade/sheet.h"

#include "support/files.h"
#include "support/text.h"
#include "words/text.h"

/* NULL at a quote that is never closed. */
static const char *end_of_cell(const char *at, char delimiter) {
    while (*at == '"') {
        at = strchr(at + 1, '"');
        if (!at)
            return NULL;
        at++;
    }
    return at + strcspn(at, (char[]){delimiter, '\r', '\n', '\0'});
}

bool sheet_read(sheet *out, const char *path, GError **error) {
    g_autoptr(GString) text = read_bytes(path, MAX_FILE_BYTES, error);
    if (!text)
        return false;
    if (g_str_has_prefix(text->str, "PK"))
        return refuse(error, "it is a workbook or a zip; export the sheet as CSV");
    bool is_utf8 = g_utf8_validate_len(text->str, text->len, NULL);
    bool marked = g_str_has_prefix(text->str, UTF8_MARK), utf16 = (guchar)text->str[0] >= 0xFE;
    if (!is_utf8 && !decode_text(text, utf16 ? NULL : "CP949", NULL))
        return refuse(error, "it is not UTF-8; export it again, or save it as \"CSV UTF-8\"");
    const char *at = text->str + (marked && is_utf8 ? strlen(UTF8_MARK) : 0);
    *out = (sheet){.rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                   .delimiter = {at[strcspn(at, ",;\t")]},
                   .start = marked || !is_utf8 ? UTF8_MARK : "",
                   .line_end = at[strcspn(at, "\r\n")] == '\r' ? "\r\n" : "\n"};
    while (*at) {
        GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(out->rows, cells);
        for (bool more = true; more; at += more) {
            const char *end = end_of_cell(at, *out->delimiter);
            if (!end)
                return refuse(error, "a quote in row %u is never closed", out->rows->len);
            g_ptr_array_add(cells, g_strndup(at, (size_t)(end - at)));
            at = end;
            more = *at && *at == *out->delimiter;
        }
        at += *at == '\r';
        at += *at == '\n';
    }
    return out->rows->len > 0 || refuse(error, "it is empty");
}

void sheet_clear(sheet *grid) {
    g_clear_pointer(&grid->rows, g_ptr_array_unref);
}

size_t sheet_columns(const sheet *grid) {
    return ((const GPtrArray *)grid->rows->pdata[0])->len;
}

const char *sheet_cell(const sheet *grid, size_t row, size_t column) {
    const GPtrArray *cells = row < grid->rows->len ? grid->rows->pdata[row] : NULL;
    if (!cells || column >= cells->len)
        return "";
    g_autoptr(GString) text = g_string_new(cells->pdata[column]);
    if (text->len >= 2 && text->str[0] == '"' && text->str[text->len - 1] == '"') {
        g_string_erase(g_string_truncate(text, text->len - 1), 0, 1);
        g_string_replace(text, "\"\"", "\"", 0);
    }
    return g_intern_string(trim(text->str));
}

void sheet_set(sheet *grid, size_t row, size_t column, const char *text) {
    GPtrArray *cells = grid->rows->pdata[row];
    while (cells->len <= column)
        g_ptr_array_add(cells, g_strdup(""));
    GString *cell = g_string_new(text);
    if (strpbrk(text, ",;\t\"\r\n")) {
        g_string_replace(cell, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(cell, '"'), '"');
    }
    g_free(cells->pdata[column]);
    cells->pdata[column] = g_string_free(cell, FALSE);
}

void sheet_save(const sheet *grid, const char *path) {
    g_autoptr(GString) text = g_string_new(grid->start);
    for (size_t row = 0; row < grid->rows->len; row++) {
        const GPtrArray *cells = grid->rows->pdata[row];
        for (size_t i = 0; i < cells->len; i++)
            g_string_append_printf(text, "%s%s", i ? grid->delimiter : "", (char *)cells->pdata[i]);
        g_string_append(text, grid->line_end);
    }
    save_file(path, text->str, text->len);
}
