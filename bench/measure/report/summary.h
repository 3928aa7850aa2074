/* The tables that sum up a benchmark run, for the terminal and the page alike. */
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "measure/experiment.h"
#include "support/table.h"

#define SUMMARY_LEGEND                                                                             \
    "Time for a query @ the largest size finished. * marks those that went over budget after it."
table *summary_table(const experiment *run);

/* At most `most` of run->changes, regressions first. */
table *changes_table(const experiment *run, size_t most);

#endif
