/* A family's lists, arranged by their branching factor b and their depth d. */
#ifndef MEASURE_GRID_H
#define MEASURE_GRID_H

#include "measure/experiment.h"

typedef enum { BRANCHING, DEPTH } grid_axis;

static inline size_t place_on(const test_list *list, grid_axis axis) {
    return axis == BRANCHING ? list->branching : list->steps;
}

/* The different values that were chosen, rising; or only 0, if none was. The caller frees it. */
GArray *grid_values(const experiment *run, const family *kind, grid_axis axis);

/* The value that is held still while the other one varies. */
size_t middle_value(const experiment *run, const family *kind, grid_axis axis);

/* The largest list of that b and d, or NULL. */
const test_list *grid_list(const experiment *run, const family *kind, size_t branching,
                           size_t depth);

/* Are the family's lists of a chosen depth only there for the race in which any ladder will do? */
bool only_for_any_ladder(const experiment *run, const family *kind);

#endif
