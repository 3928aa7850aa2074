/* Finding a problem: by its name, or in an instructor's folder. */
#ifndef PROBLEM_CATALOG_H
#define PROBLEM_CATALOG_H

#include "check/problem/problem.h"

/* NULL past the last. Problems last as long as the program. */
const problem *built_in_problem_at(size_t number);

/* By its name or an alias, in any letter case; or NULL. */
const problem *built_in_problem(const char *name);

/* A built-in name, or else the path of a folder or of its problem.txt. */
const problem *problem_open(const char *name, GError **error);

#endif
