/* The code in a Jupyter notebook. */
#ifndef INTAKE_NOTEBOOK_H
#define INTAKE_NOTEBOOK_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

/* Its code cells as one source, in the language `spoken`; or NULL. `rules` may be NULL. */
GString *code_in_notebook(const GString *text, const problem *rules, const language **spoken,
                          GError **error);

#endif
