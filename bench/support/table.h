/* One table, written for a terminal, a spreadsheet or a page. Its cells stay text in all three. */
#ifndef SUPPORT_TABLE_H
#define SUPPORT_TABLE_H

#include <glib.h>

typedef struct {
    char **headings;
    size_t columns;
    GPtrArray *cells; /* row after row */
} table;

/* Headings are divided by '|'. One that starts with '>' is aligned to the right. */
table *table_new(const char *headings);
void table_free(table *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(table, table_free)

/* Adds the next cell; a row ends when it is full. */
void table_add(table *grid, const char *format, ...) G_GNUC_PRINTF(2, 3);

void table_print(const table *grid);
void table_to_csv(const table *grid, GString *out);
void table_to_html(const table *grid, GString *out);

/* In columns: a Korean syllable takes two. */
int terminal_width(const char *text);

#endif
