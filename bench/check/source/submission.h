/* One student's work, and what of it is built for a problem. */
#ifndef SOURCE_SUBMISSION_H
#define SOURCE_SUBMISSION_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

typedef struct {
    const char *label; /* its path, or the shell command */
    file_set *files;   /* NULL for a shell command */
    /* Where a problem takes one file: which of them it is. The others are its helpers. */
    const char *main;
    const char *unreadable; /* why there are no files after all */
} submission;

/* A file; or, for a problem that takes several, also a folder or a zip. `rules` may be NULL. */
submission submission_open(const char *path, const problem *rules);

/* Adds the files in one of our languages below `folder`, sorted, and any folder that cannot be
 * read. The other files go to `passed_over`, with links, which could lead to someone else's work.
 */
void find_submissions(const char *folder, GPtrArray *found, GPtrArray *passed_over);

/* The file or folder of that name in the problem's solutions/. */
submission sample_solution(const char *name, const problem *rules);

/* The names of those that start with `prefix`. */
vector *sample_solutions(const problem *rules, const char *prefix);

void submission_clear(submission *work);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(submission, submission_clear)

/* Is it among the files that the problem asks for? */
bool is_handed_in(const char *name, const problem *rules);
bool is_left_out(const char *name, const problem *rules);

/* A filter, whose data is the problem or NULL. Sources that are not asked for are read too, to
 * tell a student what was found. */
file_filter may_be_source;

/* Why a file in none of our languages is not run. */
const char *not_our_language(void);

/* NULL for a command, or if it is in none of ours. `rules` may be NULL. */
const language *language_of_submission(const submission *work, const problem *rules);

/* The text of its main file, or NULL. */
GString *main_source(const submission *work, GError **error);

#endif
