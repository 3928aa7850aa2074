/* The mistakes that come after the first, as a verdict's notes. */
#ifndef CORE_MISTAKES_H
#define CORE_MISTAKES_H

#include "check/core/explain/diagnosis.h"
#include "check/core/verdict.h"

/* Adds a note for each finding but `first`, which may be NULL. `shown` is the verdict's example. */
void note_other_mistakes(verdict *result, const diagnosis *found, const finding *first,
                         const observation *shown);

#endif
