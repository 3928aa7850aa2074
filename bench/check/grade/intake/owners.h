/* Where names say nothing, a folder may be one student's or hold several students' work. */
#ifndef INTAKE_OWNERS_H
#define INTAKE_OWNERS_H

#include "check/cases/problem.h"

/* NULL if it is clear whose each file is. Otherwise, a message with the evidence and the options
 * that settle it, which the caller frees. `unproven` is as in arrangement.h; `rules` may be NULL.
 */
char *doubt_about_owners(const GPtrArray *hand_ins, bool unproven, const problem *rules);

#endif
