/* The groups that cases fall into for a score, and what each is worth. */
#ifndef PROBLEM_POINTS_H
#define PROBLEM_POINTS_H

#include "support/settings.h"

typedef enum { EXAMPLES, WITH_LADDER, WITHOUT_LADDER, LARGE_INPUTS, CASE_GROUPS } case_group;

const char *group_name(case_group group);

/* For one part, from the section that has been entered. The defaults add up to 100 over `parts`. */
void read_points(settings *file, size_t parts, double points[CASE_GROUPS]);

#endif
