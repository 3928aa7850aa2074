/* Why a solution goes wrong, judged only by how it behaves. A wrong diagnosis is worse than none,
 * so a cause of wrong answers must account for every answer of its kind. */
#ifndef EXPLAIN_DIAGNOSIS_H
#define EXPLAIN_DIAGNOSIS_H

#include "check/explain/causes.h"

/* Each returns NULL where the evidence names no cause. `seen` holds observations. */

/* For the wrong answers where a ladder exists or, if `ladder_exists` is false, where none does. */
const cause *diagnose_answers(const trial *job, const GArray *seen, bool ladder_exists);

const cause *diagnose_crash(const trial *job, const observation *failure);

/* For a solution that finished every small case, but not this heavy one. */
const cause *diagnose_slowness(const trial *job, const observation *failure);

/* For a program that is right on an input alone, but not after another. */
const cause *diagnose_repetition(const trial *job, const observation *failure);

/* The cause's sentence, for this problem. The caller frees it. */
char *advice_for(const cause *named, const part *asked);

#endif
