/* Racing a user's own solution on the lists of a run. */
#ifndef MEASURE_GUEST_H
#define MEASURE_GUEST_H

#include "check/run/solution.h"
#include "measure/experiment.h"

typedef struct {
    const char *path;
    const problem *rules; /* its first part is what is timed */
    run_options running;
    bool keeps_state;   /* so it cannot be warmed up by an earlier call */
    bool any_ladder;    /* its problem does not ask for a shortest one */
    bool beyond_limits; /* of its judge */
    double seconds;     /* that a call may take */
} guest;

/* A guest, built and running. It belongs in a process of its own: see turns.h. */
typedef struct racer racer;
racer *racer_new(const guest *who);
void racer_free(racer *race);

/* False once its driver has failed, and then the last result means nothing. */
bool racer_is_ready(const racer *race);

/* Takes up the row's list, and checks a few answers there, untimed. Either may rule the row out. */
void racer_enter(racer *race, const experiment *run, bench_row *row);

/* Times one round's calls on that list, and checks their answers too. */
void racer_sample(racer *race, const experiment *run, bench_row *row, size_t round);

#endif
