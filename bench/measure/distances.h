/* What searching from both ends saves at each distance. It counts work, so nothing is timed. */
#ifndef MEASURE_DISTANCES_H
#define MEASURE_DISTANCES_H

#include "check/cases/reference.h"
#include "measure/experiment.h"

/* Adds to run->gains, if the run has both bfs-level and bfs-bidirectional. */
void measure_gains(experiment *run, const test_list *list, const workload *words,
                   reference *oracle);

#endif
