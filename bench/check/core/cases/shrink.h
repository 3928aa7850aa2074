/* From an input that fails to the smallest one like it. */
#ifndef CASES_SHRINK_H
#define CASES_SHRINK_H

#include "check/core/cases/puzzle.h"

typedef bool failure_test(const puzzle *input, void *data);

/* Drops words and letter positions, and renames letters, for as long as the input stays legal and
 * `still_fails`. That is asked a bounded number of times. */
const puzzle *shrink(const puzzle *input, const problem *rules, failure_test *still_fails,
                     void *data);

#endif
