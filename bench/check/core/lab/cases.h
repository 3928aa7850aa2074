/* The test cases of a part of the lab. */
#ifndef LAB_CASES_H
#define LAB_CASES_H

#include "check/core/cases/cases.h"

/* Outside the lab, these are the problem's cases as they are. */
case_set cases_for_part(const problem *rules, const part *asked, uint64_t seed);

/* Backtracking walks every path, so it gets only the inputs that have few. */
bool suits_part(const part *asked, const puzzle *input);

#endif
