/* The way into the core: from a solution on trial to its verdict. */
#ifndef CORE_EXAMINATION_H
#define CORE_EXAMINATION_H

#include "check/core/verdict.h"

/* One case to run in place of the case set. */
typedef struct {
    const char *begin, *target;
    const vector *words; /* NULL: the course's dictionary */
} replayed_case;

typedef struct {
    uint64_t seed;
    const replayed_case *only; /* or NULL */
    bool allow_slow;
    bool scored;  /* also work out the verdict's groups, which can take more cases */
    bool partial; /* a group that fails still earns a share of its points */
} exam_options;

/* The verdict is not-run if the problem has no such case. It means nothing if the trial is void. */
verdict *examine(trial *job, const exam_options *given);

#endif
