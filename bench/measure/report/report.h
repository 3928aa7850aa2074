/* Publishing a benchmark run: the page, its charts and its data, all or nothing. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "measure/report/questions/findings.h"

/* Everything is made in a scratch folder and then moved into `folder`, so a failure leaves the last
 * report whole. */
void publish_report(const report *found, const char *folder);

/* After Ctrl-C or a failure: saves the finished rows beside the last report. */
void save_partial_results(const experiment *run, const char *folder);

#endif
