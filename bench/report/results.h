/* A benchmark run as results.json, results.csv and a summary for the terminal. */
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "report/table.h"
#include "timing/experiment.h"

/* Writes NAME.json and NAME.csv. */
void save_results(const experiment *run, const char *folder, const char *name, bool complete);

json_t *row_to_json(const bench_row *row);

#define SUMMARY_LEGEND                                                                             \
    "Time for a query @ the largest size finished. * marks those that went over budget after it."
table *summary_table(const experiment *run);

/* At most `most` of run->changes, regressions first. */
table *changes_table(const experiment *run, size_t most);

#endif
