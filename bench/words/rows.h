/* Splitting delimited text into rows and cells, with the quoting that spreadsheets use. */
#ifndef WORDS_ROWS_H
#define WORDS_ROWS_H

#include "words/decoration.h"

enum { MAX_COLUMNS = 256 }; /* cells after these are passed over */

typedef struct {
    size_t count;
    char *cells[MAX_COLUMNS]; /* trimmed */
} row;

typedef struct {
    char *at;
    char delimiter;          /* a space stands for any run of spaces */
    bool loose_labels;       /* see label_size */
    size_t line, lines_read; /* where the last row started; how far it went */
} row_reader;

/* Cuts the next row that holds anything out of the text, in place. Returns false at the end, or,
 * with `at` set to NULL, at a quote that is never closed. */
bool next_row(row_reader *from, row *out);

/* "" beyond the end of the row. */
static inline char *cell_of(const row *cells, size_t column) {
    return column < cells->count ? cells->cells[column] : "";
}

#endif
