/* Lists as programming languages write them. No one language is parsed: brackets, quotes and commas
 * mean much the same in all, and the rest is passed over. */
#ifndef WORDS_SOURCE_CODE_H
#define WORDS_SOURCE_CODE_H

#include "words/text.h"

#include <jansson.h>

enum { MAX_NESTING = 2048 }; /* as in Jansson */

typedef struct {
    json_t *value; /* an array or an object */
    size_t size;   /* its items, or those of a longer list inside it */
    size_t line;
} source_list;

/* An array of source_list, without those inside another, or too short to rival the longest. NULL
 * if a bracket or a quote is never closed. */
GArray *lists_in_source(const char *text, GError **error);

#endif
