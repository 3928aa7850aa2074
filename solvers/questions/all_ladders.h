/* Every shortest ladder (LeetCode 126): how many there are, and then one after another. */
#ifndef WL_ALL_LADDERS_H
#define WL_ALL_LADDERS_H

#include "core/search.h"

/* Stands for any count above INT64_MAX, the largest that JSON readers can be expected to hold. */
#define WL_COUNT_OVERFLOW ((uint64_t)INT64_MAX + 1)

/* Counts the shortest ladders from search->begin to search->target without listing them, and puts
 * the first, in dictionary order, in `result`. O(N + E). */
wl_error wl_count_ladders(wl_search *search, const wl_options *options, wl_result *result,
                          uint64_t *count);

/* After wl_count_ladders has found some: replaces result->ladder with the next one.
 * Returns false after the last. At most two calls to the finder for each step. */
bool wl_next_ladder(wl_search *search, wl_result *result);

#endif
