/* A benchmark run in short, for the terminal. */
#ifndef QUESTIONS_SUMMARY_H
#define QUESTIONS_SUMMARY_H

#include "measure/report/questions/findings.h"

/* The first screen's answers, and a table of each family's winner or, in a run of one, of everyone.
 */
void print_summary(const report *found);

/* At most `most` of run->changes, regressions first. */
table *changes_table(const experiment *run, size_t most);

#endif
