/* Running the marks' files, and deciding what the verdicts are worth. */
#ifndef GRADE_MARKING_H
#define GRADE_MARKING_H

#include "check/grade/mark.h"

/* Verdicts are kept in `cache` as they come, and taken from there if nothing that they depend on
 * has changed. Returns how many were. Finishes after Ctrl-C. */
size_t grade_marks(GPtrArray *marks, const grading *how, size_t at_once, const char *cache);

#endif
