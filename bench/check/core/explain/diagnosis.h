/* Why a solution goes wrong, judged only by how it behaves, one part at a time. A wrong diagnosis
 * is worse than none, so a cause must account for every answer of its kind, or be shown by an
 * experiment. */
#ifndef EXPLAIN_DIAGNOSIS_H
#define EXPLAIN_DIAGNOSIS_H

#include "check/core/explain/causes.h"

typedef struct {
    symptom shown;
    const char *id;                /* NULL for wrong answers that no cause accounts for */
    const char *advice, *measured; /* either may be NULL */
    const observation *witness;    /* a failure that shows it */
    bool is_quoted; /* the advice may speak of that very input, so it must not be shrunk */
} mistake;

/* Its mistakes, in the order to fix them. `seen` holds observations. `small` holds the small cases;
 * without them, nothing more is run. */
vector *diagnose(trial *job, const vector *seen, const vector *small);

/* The first that has a cause and shows in the same way as `failure`, or NULL. */
const mistake *first_to_fix(const vector *mistakes, const observation *failure);

#endif
