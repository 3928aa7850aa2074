/* table.c's loop, tuned for adjacency lists. It takes the same steps and has the same counts, but
 * writes the ladder as it goes, so it needs no marks, no parents and no queue. */
#include "core/adjacency.h"
#include "core/search.h"
#include "core/table.h"

/* The processor guesses wrongly where this loop ends. Meanwhile the next list is on its way. */
static inline wl_id first_with(uint32_t remainder, const wl_id *next, const wl_index *index,
                               const wl_distance_table *table, const wl_cell *to_target) {
    for (;; next++) { /* every word but the target has a neighbor that is nearer */
        __builtin_prefetch(wl_adjacent(index, *next).ids);
        if (wl_table_remainder(table, to_target, *next) == remainder)
            return *next;
    }
}

bool wl_table_walk(wl_search *search, const wl_distance_table *table) {
    if (!search->has_adjacency || search->observed)
        return false;
    const wl_index *index = search->index;
    wl_id word = search->ladder[0] = search->begin;
    __builtin_prefetch(wl_adjacent(index, word).ids);
    const wl_cell *to_target = wl_table_fetch_row(table, search->target);
    search->peak_frontier = 1;
    search->peak_bytes = sizeof(wl_id);
    uint32_t steps = 0, remainder = wl_table_remainder(table, to_target, word);
    while (word != search->target) {
        wl_check_budget(search);
        search->expanded++;
        remainder = remainder == 0 ? 2 : remainder - 1;
        const wl_id *neighbors = wl_adjacency_find(index, word, &search->probe).ids;
        word = search->ladder[++steps] = first_with(remainder, neighbors, index, table, to_target);
    }
    search->best_steps = steps;
    return true;
}
