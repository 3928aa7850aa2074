/* The exact distance between every two words. */
#ifndef WL_ALL_DISTANCES_H
#define WL_ALL_DISTANCES_H

#include "questions/components.h"

typedef struct {
    size_t diameter;          /* the most steps that any connected pair needs */
    wl_id hardest[2];         /* the first such pair in dictionary order, if diameter > 0 */
    uint64_t *pairs_by_steps; /* [k] counts the unordered pairs k + 1 steps apart */
    double done;              /* from 0 to 1 while it runs, for the `cancelled` hook to show */
} wl_distances;

/* `graph` must be an index of the graph finder. The caller frees pairs_by_steps, even after an
 * error. O(N * E * diameter / 256), shared among `threads`. */
wl_error wl_distances_find(wl_distances *distances, const wl_index *graph,
                           const wl_components *components, size_t threads, wl_budget *budget);

#endif
