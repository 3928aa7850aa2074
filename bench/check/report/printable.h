#ifndef REPORT_PRINTABLE_H
#define REPORT_PRINTABLE_H

#include "check/core/base/text.h"
#include "support/console.h"

/* What printable() gives, in the current region. */
static inline const char *shown_safely(const char *text, bool several_lines) {
    g_autofree char *safe = printable(text, several_lines);
    return text_copy(safe);
}

#endif
