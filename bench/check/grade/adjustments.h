/* The instructor's overrides and penalties, from the CSV file that --adjust names. */
#ifndef GRADE_ADJUSTMENTS_H
#define GRADE_ADJUSTMENTS_H

#include "check/grade/gradebook.h"
#include "check/grade/mark.h"

/* Enters them in the marks, before anything runs. Fails on a row that is not clear, or that is
 * not exactly one student's. `book` may be NULL. */
void read_adjustments(const char *path, GPtrArray *marks, const gradebook *book);

#endif
