/* Which lists an experiment has. */
#ifndef MEASURE_PLAN_H
#define MEASURE_PLAN_H

#include "measure/experiment.h"

/* Each is rising numbers of type size_t, or NULL where the user gave none. */
typedef struct {
    const GArray *sizes, *branchings, *steps;
} list_ranges;

GPtrArray *lists_new(void);

/* The recipe must be complete. */
test_list *add_list(experiment *run, recipe wanted);

/* Adds a list for each combination, and says which it had to leave out. `kind` is NULL for the
 * user's own list. `length` is 0 for the family's own. */
void plan_family(experiment *run, const family *kind, size_t length, list_ranges given);

/* Adds the lists of a chosen branching or depth that the default run has in that family, if any. */
void plan_usual_grid(experiment *run, const family *kind, size_t length);

/* Call once the solvers, finders and lists are chosen. */
void experiment_prepare(experiment *run);

#endif
