/* Applying a rule to a source. */
#ifndef FIX_EDITS_H
#define FIX_EDITS_H

#include "check/fix/rules.h"

/* Each whole source that the rule makes of this one. The caller frees the array. */
GPtrArray *apply_rule(const rule_book *book, const edit_rule *rule, const char *source);

/* Does the pattern match anywhere in the source's code? */
bool has_pattern(const rule_book *book, const char *pattern, const char *source);

/* The number of the first line that differs. */
int first_changed_line(const char *before, const char *after);

#endif
