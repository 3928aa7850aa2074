/* A benchmark run as results.json and results.csv. */
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "measure/experiment.h"

/* Writes NAME.json and NAME.csv. */
void save_results(const experiment *run, const char *folder, const char *name, bool complete);

json_t *row_to_json(const bench_row *row);

#endif
