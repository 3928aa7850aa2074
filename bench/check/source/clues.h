/* What a source file's name and text suggest, in any of the languages, short of building it. */
#ifndef SOURCE_CLUES_H
#define SOURCE_CLUES_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

bool looks_like_a_test(const char *name);
bool looks_like_a_draft(const char *name);
bool looks_like_the_solution(const char *name);

/* The function that the problem calls, or a program's start. `rules` may be NULL. */
bool defines_the_entry(const char *text, const problem *rules);

/* The language whose syntax the text has, or NULL if that is none, or more than one. */
const language *language_by_syntax(const char *text, const problem *rules);

bool looks_like_code(const char *text, const problem *rules);

/* Does `text` import or include a file of that name? */
bool imports(const char *text, const char *name);

/* Do both define some function or class, other than main? */
bool share_a_definition(const char *text, const char *other);

/* Does `text` import the file, or use something that only the file defines? */
bool depends_on(const char *text, const named_file *file);

#endif
