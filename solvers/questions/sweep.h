/* Two ways to find the distances from some words of an island to all of its words. */
#ifndef WL_SWEEP_H
#define WL_SWEEP_H

#include "core/table.h"
#include "questions/island.h"

enum { WL_LIMBS = 4, WL_SOURCES = 64 * WL_LIMBS };

typedef uint64_t wl_source_set __attribute__((vector_size(8 * WL_LIMBS)));

/* One thread's memory. */
typedef struct wl_sweep {
    const wl_island *island;
    wl_distance_table *table;                                   /* to write to, or NULL */
    bool (*may_go_on)(struct wl_sweep *sweep, size_t compared); /* asked after each pass */

    uint64_t *pairs_by_steps; /* sweeps add the ordered pairs that are k + 1 steps apart */
    size_t steps;             /* of the last sweep: the most that a word needed */
    wl_id farthest;           /* the first word, in dictionary order, that needed them */

    uint32_t *queue;
    bool *seen;
    wl_source_set *sets;
} wl_sweep;

/* Call wl_sweep_clear even if it fails. */
wl_error wl_sweep_reserve(wl_sweep *sweep, size_t most_words);
void wl_sweep_clear(wl_sweep *sweep);

/* A plain breadth-first search from one word. One pass over the island. */
void wl_sweep_one(wl_sweep *sweep, wl_id source);

/* From island->words[first] and those after it, up to WL_SOURCES at once. One pass for each step.
 */
void wl_sweep_many(wl_sweep *sweep, size_t first);

#endif
