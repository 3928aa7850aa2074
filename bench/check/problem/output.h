/* Finding the answer in what a whole program prints, among prompts, numbering and arrows. */
#ifndef PROBLEM_OUTPUT_H
#define PROBLEM_OUTPUT_H

#include "check/core/cases/answer.h"

answer read_output(const problem *rules, const part *asked, const puzzle *input,
                   const char *output);

/* What a run on two inputs printed that a run on the first alone did not. */
const char *output_after(const char *first_alone, const char *both);

#endif
