/* Finding the answer in what a solution returns or prints. */
#ifndef PROBLEM_OUTPUT_H
#define PROBLEM_OUTPUT_H

#include "check/core/cases/answer.h"

/* From a function's value as its driver wrote it: a number, lists in JSON, or anything else. */
answer read_value(const part *asked, const puzzle *input, const char *value);

/* A command that stands in for a function answers on its last line, or prints the ladders. */
answer read_command_output(const problem *rules, const part *asked, const puzzle *input,
                           const char *output);

/* From all that a whole program printed, among its prompts, numbering and arrows. */
answer read_output(const problem *rules, const part *asked, const puzzle *input,
                   const char *output);

/* What a run on two inputs printed that a run on the first alone did not. */
const char *output_after(const char *first_alone, const char *both);

#endif
