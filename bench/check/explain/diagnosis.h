/* Why a solution goes wrong, judged only by how it behaves. A wrong diagnosis is worse than none,
 * so a cause of wrong answers must account for every answer of its kind. */
#ifndef EXPLAIN_DIAGNOSIS_H
#define EXPLAIN_DIAGNOSIS_H

#include "check/run/runner.h"

typedef struct {
    const puzzle *input;
    int steps; /* the right number, or NO_LADDER */
    outcome result;
} observation;

typedef struct {
    const char *id;       /* short and stable, for grouping */
    const char *sentence; /* what to do about it */
} cause;

/* Each returns NULL where the evidence names no cause. `seen` holds observations. */

/* For the wrong answers where a ladder exists or, if `ladder_exists` is false, where none does. */
const cause *diagnose_answers(const judge *rules, const GArray *seen, bool ladder_exists);

const cause *diagnose_crash(const outcome *result);

/* For a solution that finished every small case, but not this heavy one. */
const cause *diagnose_slowness(const puzzle *input);

#endif
