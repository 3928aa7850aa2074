/* Judging submissions. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/trial/trial.h"
#include "check/verdict.h"

/* One case to run in place of the case set. */
typedef struct {
    const char *begin, *target;
    const GPtrArray *words; /* NULL: the course's dictionary */
} replayed_case;

typedef struct {
    const problem *rules; /* NULL: detect it */
    run_options running;  /* a time limit of 0 is the problem's own */
    uint64_t seed;
    const replayed_case *only; /* or NULL */
    bool allow_slow;
    bool scored; /* also work out the verdict's groups, which can take more cases */
} grading;       /* whatever can change a verdict must also go into the hash in grade/cache.c */

/* See process_start for where this may be called. */
verdict *judge_submission(const submission *work, const grading *how);

/* The same for one part, once it is built. */
verdict *judge_trial(trial *job, const submission *work, const grading *how);

#endif
