/* One more run of one input, for what only the solution's own runtime can tell: the line where it
 * crashes or spins, and what it prints. */
#ifndef RUN_PLACE_H
#define RUN_PLACE_H

#include "check/core/verdict.h"
#include "check/run/solution.h"

/* For a subject whose `self` is a solution in one of our languages. */
sighting look_closer(void *self, const request *asked, const outcome *before);

/* Sets the verdict's `printed` and `call`, from its one case. */
void record_the_run(verdict *result, solution *built);

#endif
