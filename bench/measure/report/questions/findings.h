#ifndef QUESTIONS_FINDINGS_H
#define QUESTIONS_FINDINGS_H

#include "measure/report/questions/finding.h"

/* All that is found in a run. The terminal and the page show the same findings. */
typedef struct {
    const experiment *run;
    finding *classics;
    GPtrArray *answers, *families;
} report;

report report_on(const experiment *run);
void report_clear(report *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(report, report_clear)

#endif
