/* The edits that are worth trying in a language, read from its edits.txt. The format is described
 * in data/languages/edits.txt. */
#ifndef FIX_RULES_H
#define FIX_RULES_H

#include "check/core/base/text.h"
#include "check/core/cases/rules.h"
#include "check/languages/languages.h"

typedef struct {
    const char *pattern;
    vector *replacements; /* each makes an edit of its own */
    bool everywhere;      /* all matches change at once */
} rule_step;

typedef struct {
    const vector *clues; /* the symptoms and causes that it is tried first for */
    bool is_exponential; /* it makes a search try every path */
    vector *context;     /* patterns, whose named groups the steps may use */
    vector *steps;
} edit_rule;

typedef struct {
    text_map *names; /* what each $name stands for */
    vector *rules;
    const char *function; /* edits stay within it and what it uses; NULL: they may be anywhere */
} rule_book;

rule_book rule_book_for(const language *spoken, const part *asked);

#endif
