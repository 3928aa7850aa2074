/* What a source file's name and text suggest, in any of the languages, short of building it. */
#ifndef GRADE_CLUES_H
#define GRADE_CLUES_H

#include "check/cases/problem.h"

bool looks_like_a_test(const char *name);
bool looks_like_a_draft(const char *name);
bool looks_like_the_solution(const char *name);

/* The function that the problem calls, or a program's start. `rules` may be NULL. */
bool defines_the_entry(const char *text, const problem *rules);

/* Does `text` import the file, or use something that only the file defines? */
bool depends_on(const char *text, const named_file *file);

#endif
