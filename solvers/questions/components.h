/* The islands of the word graph: sets of words that ladders join. */
#ifndef WL_COMPONENTS_H
#define WL_COMPONENTS_H

#include "core/finder.h"

typedef struct {
    size_t count, isolated;
    uint64_t edges;
    wl_span largest;  /* the first, if several tie */
    wl_id *words;     /* island after island, each in breadth-first order */
    uint32_t *starts; /* of each island in `words`; one more entry ends the last */
} wl_components;

/* One call to the finder for each word. Free the result even after an error. */
wl_error wl_components_find(wl_components *components, const wl_index *index, wl_budget *budget);
void wl_components_free(wl_components *components);

#endif
