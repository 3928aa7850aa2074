/* In the lab, an edit for one part must leave the other parts' functions alone. */
#ifndef FIX_SCOPE_H
#define FIX_SCOPE_H

#include <glib.h>

/* Blanks each function of `code` that `function` does not use, even through others, and keeps every
 * offset. `definition` matches a whole function, and has its name in the group `self`. */
void blank_other_functions(char *code, const GRegex *definition, const char *function);

#endif
