/* A survey, with what its two halves share: the islands, or sets of words that ladders join. */
#ifndef WL_SURVEY_H
#define WL_SURVEY_H

#include "core/finder.h"
#include "core/table.h"

typedef struct {
    wl_survey found; /* first, so that a pointer to it is a pointer to the whole */
    const wl_index *index;
    wl_id *words;     /* island after island, each in breadth-first order */
    uint32_t *starts; /* of each island in `words`; one more entry ends the last */
    uint64_t *pairs_by_steps;
} wl_islands;

static inline wl_span wl_island_words(const wl_islands *islands, size_t island) {
    return (wl_span){islands->words + islands->starts[island],
                     islands->starts[island + 1] - islands->starts[island]};
}

/* wl_survey_new and wl_survey_distances, within a budget that may be partly spent. The second
 * needs an index by wl_buckets, and also fills in the cells of `table`, unless that is NULL. */
wl_error wl_find_islands(wl_islands **out, const wl_index *index, wl_budget *budget);
wl_error wl_measure_islands(wl_islands *islands, const wl_index *buckets, wl_distance_table *table,
                            size_t threads, wl_budget *budget);

#endif
