/* A survey, with what its two halves share: the islands, or sets of words that ladders join. */
#ifndef WL_SURVEY_H
#define WL_SURVEY_H

#include "core/finder.h"

typedef struct {
    wl_survey found; /* first, so that a pointer to it is a pointer to the whole */
    const wl_index *index;
    wl_id *words;     /* island after island, each in breadth-first order */
    uint32_t *starts; /* of each island in `words`; one more entry ends the last */
    uint64_t *pairs_by_steps;
} wl_islands;

#endif
