/* Partial credit: the share of its points that a failed group still earns. */
#ifndef CORE_PARTIAL_H
#define CORE_PARTIAL_H

#include "check/core/trial/trial.h"

/* From 0 to 1. `inputs` are the group's puzzles; those that `seen` lacks are run. */
double share_earned(trial *job, const vector *inputs, const vector *seen);

/* The worst that has been seen of it, as it may have been run after other inputs too; or NULL. */
const observation *seen_before(const vector *seen, const puzzle *input);

#endif
