/* Running a solution on the cases, with as few full time-outs as will settle its verdict. */
#ifndef CORE_CASE_RUNS_H
#define CORE_CASE_RUNS_H

#include "check/core/trial/trial.h"

typedef struct {
    trial *job;
    vector *seen; /* observations, in the order run */
    bool is_scored;
    const puzzle *suspect; /* the smallest input that it did not finish under a short limit */
} case_runs;

/* Returns whether it hangs on one. */
bool run_small_cases(case_runs *runs, const vector *cases);

void run_heavy_cases(case_runs *runs, const vector *cases);

bool is_slow_on_any(trial *job, const vector *cases);

#endif
