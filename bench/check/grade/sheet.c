#include "check/grade/sheet.h"

#include "support/encoding.h"
#include "support/text.h"
#include "words/text.h"

#include <math.h>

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

/* So that the user can see whether the letters came out right. */
static char *first_cell_beyond_ascii(const char *text) {
    g_autoptr(GRegex) cell =
        g_regex_new("[^,;\t\"\r\n]{0,30}[^[:ascii:]][^,;\t\"\r\n]{0,30}", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(cell, text, 0, &match) ? g_match_info_fetch(match, 0) : g_strdup("");
}

static GString *decode_sheet(const GString *bytes, const char *path, GError **error) {
    const char *encoding = encoding_of(bytes);
    g_autoptr(GString) text = to_utf8(bytes, encoding);
    if (strlen(text->str) < text->len || g_regex_match_simple(UNDECODED_BYTE, text->str, 0, 0)) {
        refuse(error,
               "it cannot be read as %s. Save it as \"CSV UTF-8\", or name its encoding, such as "
               "--encoding cp1252",
               encoding);
        return NULL;
    }
    g_autofree char *sample = first_cell_beyond_ascii(text->str);
    mention_default_encoding(encoding, path, sample);
    return g_steal_pointer(&text);
}

bool sheet_read(sheet *out, const char *path, GError **error) {
    g_autoptr(GString) bytes = read_bytes(path, MAX_FILE_BYTES, error);
    if (bytes && g_str_has_prefix(bytes->str, "PK\3\4"))
        return refuse(error, "it is a workbook or a zip; export the sheet as CSV");
    g_autoptr(GString) text = bytes ? decode_sheet(bytes, path, error) : NULL;
    if (!text)
        return false;
    bool marked = g_str_has_prefix(text->str, UTF8_MARK);
    const char *at = text->str + (marked ? strlen(UTF8_MARK) : 0);
    *out = (sheet){.rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                   .delimiter = {at[strcspn(at, ",;\t")]},
                   .start = marked || !g_string_equal(bytes, text) ? UTF8_MARK : "",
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

GString *sheet_text(const sheet *grid) {
    GString *text = g_string_new(grid->start);
    for (size_t row = 0; row < grid->rows->len; row++) {
        const GPtrArray *cells = grid->rows->pdata[row];
        for (size_t i = 0; i < cells->len; i++)
            g_string_append_printf(text, "%s%s", i ? grid->delimiter : "", (char *)cells->pdata[i]);
        g_string_append(text, grid->line_end);
    }
    return text;
}

double sheet_number(const char *cell) {
    g_autoptr(GString) text = g_string_new(cell);
    /* Only with both signs, as in 1,000.00 or 1.000,00, is it clear which marks the thousands. */
    if (g_regex_match_simple("^\\d{1,3}(,\\d{3}\\.|\\.\\d{3},)\\d+$", cell, 0, 0))
        g_string_erase(text, (gssize)strcspn(cell, ",."), 1);
    const char *plain = g_strdelimit(text->str, ",", '.');
    return g_regex_match_simple("^[-+]?([0-9]{1,9}(\\.[0-9]*)?|\\.[0-9]+)$", plain, 0, 0)
               ? g_ascii_strtod(plain, NULL)
               : NAN;
}
