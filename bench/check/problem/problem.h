/* Reading a problem from its folder. docs/problems.md describes its file. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "check/problem/folder.h"

#define PROBLEM_FILE "problem.txt"
/* The folder in which `ladder start` puts a copy of the problem, beside the student's work. */
#define STUDENTS_PROBLEM "problem"
enum { PROBLEM_FORMAT = 1 };

/* Takes over `files`. `languages` holds the names that the problem may use. */
problem *problem_read(const char *name, file_set *files, const char *const *languages,
                      GError **error);
void problem_free(problem *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(problem, problem_free)

double total_points(const problem *rules);

#endif
