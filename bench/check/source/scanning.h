/* What a source file's name and text suggest, in any of the languages, short of building it. */
#ifndef SOURCE_SCANNING_H
#define SOURCE_SCANNING_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

bool looks_like_a_test(const char *name);
bool looks_like_a_draft(const char *name);
bool looks_like_the_solution(const char *name);

/* The function that the problem calls, or a program's start. `rules` may be NULL. */
bool defines_the_entry(const char *text, const problem *rules);

/* The built-in problems whose function the source defines, the likeliest first. It is right if it
 * is right for any of them. */
vector *problems_defined_in(const char *text);

/* "solution() for programmers, ...". */
const char *detected_functions(void);

/* With blank lines for the statements at the margin that call the function, and the line of the
 * first. NULL if there are none. The caller frees it. */
char *blank_test_calls(const char *text, const char *function, int *line);

/* The language whose syntax the text has, or NULL if that is none, or more than one. */
const language *language_by_syntax(const char *text, const problem *rules);

bool looks_like_code(const char *text, const problem *rules);

/* A copy without the matches of a regular expression, in which ^ and $ fit each line. */
char *text_without(const char *pattern, const char *text);

/* The names in its lines #include "NAME". */
vector *included_files(const char *text);

/* Does `text` import or include a file of that name? */
bool imports(const char *text, const char *name);

/* Do both define some function or class, other than main? */
bool share_a_definition(const char *text, const char *other);

/* Does `text` import the file, or use something that only the file defines? */
bool depends_on(const char *text, const named_file *file);

#endif
