/* Where names say nothing, a folder may be one student's or hold several students' work. */
#ifndef INTAKE_OWNERS_H
#define INTAKE_OWNERS_H

#include "check/grade/intake/arrangement.h"
#include "check/problem/problem.h"

/* NULL if it is clear whose each file is. Otherwise, a message with the evidence and the options
 * that settle it, which the caller frees. `rules` may be NULL. */
char *doubt_about_owners(const GPtrArray *hand_ins, certainty sure, const problem *rules);

#endif
