/* The mistakes that come after the first, as a verdict's notes. */
#ifndef CORE_MISTAKES_H
#define CORE_MISTAKES_H

#include "check/core/explain/diagnosis.h"
#include "check/core/verdict.h"

/* Adds a note for each mistake but `first`, which may be NULL. */
void note_other_mistakes(verdict *result, const trial *job, const vector *mistakes,
                         const mistake *first);

#endif
