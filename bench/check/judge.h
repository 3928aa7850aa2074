/* Judging submissions. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/core/examination.h"
#include "check/fix/mending.h"

typedef struct {
    const problem *rules; /* NULL: detect it */
    double time_limit;    /* 0: the problem's own */
    run_options running;
    exam_options exam;
    fix_options fixing;
} grading; /* whatever can change a verdict must also go into the hash in grade/cache.c */

/* See process_start for where this may be called. */
verdict *judge_submission(const submission *work, const grading *how);

#endif
