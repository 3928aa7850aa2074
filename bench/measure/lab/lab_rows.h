/* The benchmark's rows for students' searches from the lab. docs/lab.md has the method. */
#ifndef LAB_LAB_ROWS_H
#define LAB_LAB_ROWS_H

#include "check/judge.h"
#include "measure/experiment.h"

typedef struct {
    const GPtrArray *paths; /* those of the run's `guests` */
    const problem *rules;
    run_options running;
    double seconds;     /* that one query may take */
    bool on_every_list; /* and not only on the featured family and against branching and depth */
} lab_entry;

/* Adds a row for each list and each part that passed its check. Our own rows must be there. */
void measure_lab(experiment *run, const lab_entry *entry);

#endif
