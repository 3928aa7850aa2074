/* Judging submissions. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/core/trial/trial.h"
#include "check/core/verdict.h"

/* One case to run in place of the case set. */
typedef struct {
    const char *begin, *target;
    const GPtrArray *words; /* NULL: the course's dictionary */
} replayed_case;

/* What a verdict says of an edit that mends the submission. Only for nothing is none searched for.
 */
typedef enum { HINT_NOTHING, HINT_LINE, HINT_EDIT } hint_level;
extern const char *const hint_names[];

typedef struct {
    const problem *rules; /* NULL: detect it */
    run_options running;  /* a time limit of 0 is the problem's own */
    uint64_t seed;
    const replayed_case *only; /* or NULL */
    bool allow_slow;
    hint_level hints;
    double fix_seconds; /* for the check and the search together; 0: the language's own */
    bool scored;        /* also work out the verdict's groups, which can take more cases */
    bool partial;       /* a group that fails still earns a share of its points */
} grading; /* whatever can change a verdict must also go into the hash in grade/cache.c */

/* See process_start for where this may be called. */
verdict *judge_submission(const submission *work, const grading *how);

/* The same for one part, once it is built. */
verdict *judge_trial(trial *job, const submission *work, const grading *how);

/* Adds an edit that is proven to mend it, or a note that none was found. */
void look_for_fix(verdict *result, const submission *work, const grading *how, double started);

#endif
