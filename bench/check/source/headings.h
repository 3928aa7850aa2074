/* The headings of the functions that a source defines, in any of the languages. */
#ifndef SOURCE_HEADINGS_H
#define SOURCE_HEADINGS_H

#include "check/core/base/text.h"

typedef struct {
    const char *name;
    const char *text; /* on one line, with its result's type */
    int line;
    vector *parameters; /* each as it is written, but for `self` and `void` */
} heading;

vector *headings_in(const char *source);

#endif
