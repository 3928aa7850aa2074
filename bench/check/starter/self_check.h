/* The lab's self-check, whose sources are in data/problems/lab/starter/. */
#ifndef STARTER_SELF_CHECK_H
#define STARTER_SELF_CHECK_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

/* Adds the student's file, the handout, the self-check and its cases. `problem_name` is what the
 * student types after --problem. Returns the name of the student's file, or NULL if the lab has no
 * starter in that language. */
const char *add_lab_starter(file_set *into, const problem *rules, const language *spoken,
                            const char *problem_name);

/* How the self-check is run. */
const char *self_check_command(const language *spoken);

#endif
