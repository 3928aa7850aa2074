/* Running an experiment: who runs on which list, and in what order. */
#ifndef MEASURE_MEASURE_H
#define MEASURE_MEASURE_H

#include "measure/experiment.h"

/* Measures every list in turn. After Ctrl-C it returns with the rows that were finished. */
void experiment_run(experiment *run);

/* Fills in the list's figures, and those of each row that is still ROW_OK. After Ctrl-C they are
 * incomplete. */
void measure_rows(const experiment *run, test_list *list, bench_row *rows, size_t count);

#endif
