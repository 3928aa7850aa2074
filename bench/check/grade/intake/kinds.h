/* What kind of file a student has handed in, as far as its name and its start tell. */
#ifndef INTAKE_KINDS_H
#define INTAKE_KINDS_H

#include "support/file_set.h"

/* A report, a picture, data, or what a compiler or an editor leaves behind. */
bool is_document(const char *name);

bool is_notebook(const char *name);

/* The page that Canvas or Moodle makes of what a student typed into its text box. */
bool is_online_text(const char *name);

/* Code from a notebook or from online text gets its language's extension: "ladder.ipynb.py". */
bool is_recovered(const char *name);

/* Without that extension. */
const char *name_as_handed_in(const char *name);

/* The files that are read in full. Its data is the problem, or NULL. */
file_filter may_hold_code;

/* Accounts for any other file. `start` is NULL if it cannot be read, and `rules` may be NULL. */
void pass_over_file(GPtrArray *left_out, const char *name, const GString *start, const void *rules);

#endif
