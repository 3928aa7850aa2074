/* What searching from both ends saves at each distance. It counts work, so nothing is timed. */
#ifndef MEASURE_DISTANCES_H
#define MEASURE_DISTANCES_H

#include "measure/arena.h"

/* Adds to run->gains, if the run has both bfs-level and bfs-bidirectional. */
void measure_gains(experiment *run, arena *place);

#endif
