/* Timing the contenders on one list. */
#ifndef MEASURE_MEASURE_H
#define MEASURE_MEASURE_H

#include "check/cases/reference.h"
#include "measure/experiment.h"

/* Fills in the list's figures, and those of each row that is still ROW_OK. After Ctrl-C they are
 * incomplete. */
void measure_rows(const experiment *run, test_list *list, const workload *words, reference *oracle,
                  bench_row *rows, size_t count);

void rule_out(bench_row *row, row_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
