/* Building an index with a finder. */
#ifndef WL_BUILD_H
#define WL_BUILD_H

#include "core/finder.h"

/* As wl_index_new, for a finder at hand and within a budget that may be partly spent. */
wl_error wl_index_build(wl_index **out, const wl_dictionary *dictionary, const wl_finder *finder,
                        wl_budget *budget);

/* Gives `index` the answers of `source`, which has counted its edges. */
wl_error wl_adjacency_copy(wl_index *index, const wl_index *source, wl_budget *budget);

#endif
