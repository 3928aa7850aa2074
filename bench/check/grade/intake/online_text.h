/* Code that a student pasted into a course system's text box, which keeps it as HTML. */
#ifndef INTAKE_ONLINE_TEXT_H
#define INTAKE_ONLINE_TEXT_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

/* The code, in the language `spoken`. It is empty if the page has none, and NULL if it cannot be
 * recovered intact. `rules` may be NULL. */
GString *code_in_online_text(const GString *bytes, const problem *rules, const language **spoken,
                             GError **error);

#endif
