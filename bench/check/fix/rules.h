/* The edits that are worth trying in a language, read from its edits.txt. The format is described
 * in data/languages/edits.txt. */
#ifndef FIX_RULES_H
#define FIX_RULES_H

#include "check/languages/languages.h"

typedef struct {
    char *pattern;
    GPtrArray *replacements; /* each makes an edit of its own */
    bool everywhere;         /* all matches change at once */
} rule_step;

typedef struct {
    char **clues;       /* the symptoms and causes that it is tried first for */
    GPtrArray *context; /* patterns, whose named groups the steps may use */
    GPtrArray *steps;
} edit_rule;

typedef struct {
    GHashTable *names; /* what each $name stands for */
    GPtrArray *rules;
} rule_book;

rule_book rule_book_for(const language *spoken);
void rule_book_clear(rule_book *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rule_book, rule_book_clear)

#endif
