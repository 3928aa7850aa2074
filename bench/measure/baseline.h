/* Before and after: this run against an earlier results.json. */
#ifndef MEASURE_BASELINE_H
#define MEASURE_BASELINE_H

#include "measure/experiment.h"

enum { RESULTS_FORMAT = 1 };

/* Fails unless the file is a complete run of the workloads that `run` plans. */
json_t *baseline_load(const experiment *run, const char *path);

/* Sets run->changes, and returns whether any is a regression. docs/method.md has the rules. */
bool baseline_compare(experiment *run, const json_t *baseline);

#endif
