/* One more run of one input, for what only the solution's own runtime can tell: the line where it
 * crashes or spins, and what it prints. */
#ifndef RUN_PLACE_H
#define RUN_PLACE_H

#include "check/core/trial/trial.h"
#include "check/core/verdict.h"

/* Sets the location of a verdict with an example, if the solution crashes or never ends on that
 * input again. Returns what a sanitizer says of the crash, or NULL. The caller frees it. */
char *find_the_place(verdict *result, trial *job, const submission *work,
                     const observation *failure);

/* Sets the verdict's `printed` and `call`. */
void record_the_run(verdict *result, trial *job, const submission *work, const observation *seen);

#endif
