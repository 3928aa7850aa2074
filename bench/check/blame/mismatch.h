/* A function that cannot be called as the problem calls it. Its failures say nothing of its search.
 */
#ifndef BLAME_MISMATCH_H
#define BLAME_MISMATCH_H

#include "check/core/verdict.h"
#include "check/run/solution.h"

/* The verdict that replaces `result`, or NULL if the signature is not to blame. */
verdict *wrong_signature(const verdict *result, const solution_plan *plan);

/* For a file that defines the function of no built-in problem. */
verdict *no_known_function(const submission *work);

/* Of a failure: adds a note if a later definition of the function replaces an earlier one. */
void note_second_definition(verdict *result, const solution_plan *plan);

#endif
