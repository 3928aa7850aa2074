/* Splitting delimited text into rows and cells, with the quoting that spreadsheets use. */
#ifndef WORDS_ROWS_H
#define WORDS_ROWS_H

#include "words/text.h"

enum { MAX_COLUMNS = 256 }; /* cells after these are passed over */

typedef struct {
    size_t count;
    char *cells[MAX_COLUMNS]; /* trimmed */
} row;

/* Cuts the next row that holds anything out of the text, in place. A space as the delimiter
 * stands for any run of spaces. Returns false at the end, or, with `*cursor` set to NULL, at a
 * quote that is never closed. */
bool next_row(char **cursor, char delimiter, row *out);

/* "" beyond the end of the row. */
static inline char *cell_of(const row *cells, size_t column) {
    return column < cells->count ? cells->cells[column] : "";
}

#endif
