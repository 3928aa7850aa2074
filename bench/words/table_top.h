/* The first rows of a table, and what they show: which character divides the cells, what each
 * column holds, and where the data start. */
#ifndef WORDS_TABLE_TOP_H
#define WORDS_TABLE_TOP_H

#include "words/rows.h"
#include "words/sample.h"

enum { NOWHERE = SAMPLE_LINES + 1 }; /* no row or column */

typedef enum { EMPTY, NUMBERS, WORDS, TEXT, KINDS } cell_kind;

typedef struct {
    char delimiter;
    char *text;
    row *rows;
    size_t count, width; /* `width` is the commonest among the rows that are divided */
    cell_kind kinds[MAX_COLUMNS];
    size_t header, first; /* rows; `header` may be NOWHERE */
} table_top;

/* False if no delimiter gives a column of words. */
bool split_top(table_top *top, const char *text, bool loose_labels);
void table_top_clear(table_top *top);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(table_top, table_top_clear)

/* Sets `header` and `first`. `name` is the heading of the column that is wanted, or NULL. */
void find_first_row(table_top *top, const char *name);

cell_kind kind_of(const char *cell);
size_t columns_of(const table_top *top, cell_kind kind);
size_t distinct_in(const table_top *top, size_t column, size_t first);

/* The column that a row's cell names: as `wanted` does or, without that, as a word column. */
size_t column_named(const row *cells, const char *wanted);

/* The word of a row that has just one, written like those of `column`; or NULL. */
char *lone_word(const table_top *top, const row *cells, size_t column);

#endif
