/* A problem's rules, in a page of Markdown for the student. */
#ifndef STARTER_HANDOUT_H
#define STARTER_HANDOUT_H

#include "check/problem/problem.h"

/* `check` is the command that checks `file`. */
GString *write_handout(const problem *rules, const char *file, const char *check);

#endif
