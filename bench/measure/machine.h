/* What a run was measured on, and reasons to doubt its times. */
#ifndef MEASURE_MACHINE_H
#define MEASURE_MACHINE_H

#include "measure/experiment.h"

json_t *describe_machine(void);
void add_warnings(experiment *run);

#endif
