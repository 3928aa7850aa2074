/* Building an index's table: on request, or at the first query that needs it. */
#include "core/build.h"
#include "core/pages.h"
#include "core/search.h"
#include "neighbors/finders.h"
#include "questions/survey.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Whole cache lines, in a large island: two threads then never write to the same one. */
static uint32_t cells_a_row(size_t words) {
    uint32_t line = WL_CELLS_A_LINE, cells = words > 1 ? (uint32_t)(words + 63) / 64 : 0;
    return cells > line ? (cells + line - 1) / line * line : cells;
}

static uint64_t count_cells(const wl_islands *islands) {
    uint64_t cells = 0;
    for (size_t i = 0; i < islands->found.components; i++) {
        size_t words = wl_island_words(islands, i).count;
        cells += (uint64_t)words * cells_a_row(words);
    }
    return cells;
}

static void place_words(wl_distance_table *table, const wl_islands *islands) {
    uint32_t cell = 0;
    for (uint32_t island = 0; island < islands->found.components; island++) {
        wl_span words = wl_island_words(islands, island);
        uint32_t count = cells_a_row(words.count);
        for (size_t i = 0; i < words.count; i++, cell += count) {
            table->rows[words.ids[i]] = (wl_row){cell, count, island};
            table->columns[words.ids[i]] = (uint16_t)i;
        }
    }
}

static wl_error allocate(wl_distance_table **out, const wl_islands *islands, uint64_t *bytes) {
    size_t words = islands->index->dictionary->count;
    uint64_t cells = count_cells(islands);
    *bytes = sizeof(wl_distance_table) + WL_CACHE_LINE + cells * sizeof(wl_cell) +
             words * (sizeof(wl_row) + sizeof(uint16_t));
    if (*bytes > WL_MAX_INDEX_BYTES)
        return WL_ERROR_INDEX_TOO_LARGE;
    wl_distance_table *table = *out = wl_calloc_large(1, *bytes);
    if (!table)
        return WL_ERROR_MEMORY;
    char *after = (char *)(table + 1);
    table->bytes = *bytes;
    table->cells = (wl_cell *)(after + -(uintptr_t)after % WL_CACHE_LINE);
    table->rows = (wl_row *)(table->cells + cells);
    table->columns = (uint16_t *)(table->rows + words);
    place_words(table, islands);
    return WL_OK;
}

static wl_error build(wl_distance_table **out, const wl_dictionary *dictionary, size_t threads,
                      wl_budget *budget, uint64_t *bytes) {
    wl_index *buckets;
    wl_islands *islands = NULL;
    wl_error error = wl_index_build(&buckets, dictionary, &wl_buckets, budget);
    if (!error)
        error = wl_find_islands(&islands, buckets, budget);
    if (!error)
        error = allocate(out, islands, bytes);
    if (!error)
        error = wl_measure_islands(islands, buckets, *out, threads, budget);
    wl_survey_free((wl_survey *)islands);
    wl_index_free(buckets);
    return error;
}

/* Threads that share an index may race to build its table. The first to finish wins. */
wl_error wl_table_prepare(const wl_index *index, const wl_options *options, size_t threads,
                          uint64_t *bytes) {
    wl_distance_table *table = atomic_load(&index->table), *none = NULL;
    if (table) {
        *bytes = table->bytes;
        return WL_OK;
    }
    wl_budget budget;
    wl_budget_start(&budget, options);
    wl_error error = build(&table, index->dictionary, threads, &budget, bytes);
    if (error || !atomic_compare_exchange_strong(&((wl_index *)index)->table, &none, table))
        free(table);
    return error;
}

const wl_distance_table *wl_table_for(wl_search *search) {
    uint64_t bytes;
    wl_error error = wl_table_prepare(search->index, &search->budget.limits, 1, &bytes);
    if (error == WL_ERROR_MEMORY)
        wl_give_up_for_memory(search);
    if (error)
        wl_give_up(search, error == WL_ERROR_BUDGET
                               ? "the budget ran out while the table was being built"
                               : "the table would need more than the limit of 256 MiB");
    return atomic_load(&search->index->table);
}
