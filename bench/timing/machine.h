/* What a run was measured on, and reasons to doubt its times. */
#ifndef TIMING_MACHINE_H
#define TIMING_MACHINE_H

#include "timing/experiment.h"

json_t *describe_machine(void);
void add_warnings(experiment *run);

#endif
