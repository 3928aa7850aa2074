/* Why a solution goes wrong, judged only by how it behaves, one part at a time. A wrong diagnosis
 * is worse than none, so a cause must account for every answer of its kind, or be shown by an
 * experiment. */
#ifndef EXPLAIN_DIAGNOSIS_H
#define EXPLAIN_DIAGNOSIS_H

#include "check/core/explain/causes.h"

typedef struct {
    symptom shown;
    const char *id;             /* NULL for wrong answers that no cause accounts for */
    char *advice, *measured;    /* either may be NULL */
    const observation *witness; /* a failure that shows it */
    bool is_quoted; /* the advice may speak of that very input, so it must not be shrunk */
} finding;

typedef struct {
    laboratory lab;
    GArray *findings; /* the one to mend first comes first */
} diagnosis;

/* `seen` holds observations, and must outlive the result. `small` holds the small cases; without
 * them, nothing more is run. */
diagnosis diagnose(trial *job, const GArray *seen, const GPtrArray *small);
void diagnosis_clear(diagnosis *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(diagnosis, diagnosis_clear)

/* The first cause that shows in the same way as `failure`, or NULL. */
const finding *first_to_mend(const diagnosis *found, const observation *failure);

#endif
