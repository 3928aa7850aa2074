/* Someone else's CSV file, in which some cells are changed and all else stays as it was. */
#ifndef GRADE_SHEET_H
#define GRADE_SHEET_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    GPtrArray *rows; /* of arrays of cells as they were written, quotes and all */
    char delimiter[2];
    const char *start, *line_end;
} sheet;

bool sheet_read(sheet *out, const char *path, GError **error);
void sheet_clear(sheet *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sheet, sheet_clear)

size_t sheet_columns(const sheet *grid);

/* Unquoted and trimmed, or "" if there is no such cell. It lasts as long as the program. */
const char *sheet_cell(const sheet *grid, size_t row, size_t column);

void sheet_set(sheet *grid, size_t row, size_t column, const char *text);

/* In UTF-8. The caller frees it. */
GString *sheet_text(const sheet *grid);

/* A cell such as 7, -1.5 or 7,5 as a number; or NAN. */
double sheet_number(const char *cell);

#endif
