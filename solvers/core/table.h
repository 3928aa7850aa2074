/* The distance between every two words of an island, modulo 3. See table.c for why that is enough.
 */
#ifndef WL_TABLE_H
#define WL_TABLE_H

#include "wordladder.h"

/* Two bits for each of 64 columns: does the distance leave 1 when divided by 3? Does it leave 2? */
typedef struct {
    uint64_t leaves[2];
} wl_cell;

enum { WL_CACHE_LINE = 64, WL_CELLS_A_LINE = WL_CACHE_LINE / sizeof(wl_cell) };

typedef struct {
    uint32_t first, count; /* its cells */
    uint32_t island;
} wl_row;

/* One allocation. Each word has a row, with a column for each word of its own island. */
typedef struct wl_distance_table {
    uint64_t bytes;
    wl_cell *cells;
    wl_row *rows;      /* of each word */
    uint16_t *columns; /* of each word. No island that is too large for that would fit */
} wl_distance_table;

static inline wl_cell *wl_table_row(const wl_distance_table *table, wl_id word) {
    return table->cells + table->rows[word].first;
}

static inline bool wl_table_joins(const wl_distance_table *table, wl_id a, wl_id b) {
    return table->rows[a].island == table->rows[b].island;
}

/* The table is far larger than any cache. Asking for a whole row at once overlaps the waits for
 * memory, which would otherwise come one at each step. */
static inline const wl_cell *wl_table_fetch_row(const wl_distance_table *table, wl_id word) {
    const wl_cell *row = wl_table_row(table, word);
    for (size_t i = 0; i < table->rows[word].count; i += WL_CELLS_A_LINE)
        __builtin_prefetch(row + i);
    return row;
}

/* The distance from the row's word to `word`, which is on its island, modulo 3. */
static inline uint32_t wl_table_remainder(const wl_distance_table *table, const wl_cell *row,
                                          wl_id word) {
    size_t column = table->columns[word];
    const uint64_t *leaves = row[column / 64].leaves;
    return (leaves[0] >> column % 64 & 1) | (leaves[1] >> column % 64 & 1) << 1;
}

/* Answers the query quickly, unless it is traced or has no adjacency lists. Returns whether it did.
 * BEGIN must be on the target's island. */
bool wl_table_walk(wl_search *search, const wl_distance_table *table);

/* Builds the index's table, unless it has one. `bytes` gets its size, even if that is too large. */
wl_error wl_table_prepare(const wl_index *index, const wl_options *options, size_t threads,
                          uint64_t *bytes);

/* The table of the search's index. If that has none yet, this builds it, or gives up. */
const wl_distance_table *wl_table_for(wl_search *search);

#endif
