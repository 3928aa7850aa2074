/* Racing a user's own solution on the lists of a run. */
#ifndef MEASURE_GUEST_H
#define MEASURE_GUEST_H

#include "check/run/runner.h"
#include "measure/experiment.h"

typedef struct {
    const char *path;
    run_options running;
    bool keeps_state;   /* so it cannot be warmed up by an earlier call */
    bool beyond_limits; /* of its judge */
    double seconds;     /* that a call may take */
} guest;

/* Adds its rows to a run that is otherwise finished. */
void race_guest(experiment *run, const guest *who);

#endif
