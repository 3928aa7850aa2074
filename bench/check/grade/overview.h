/* The whole class, for the instructor: in a terminal, a spreadsheet, JSON and a page. */
#ifndef GRADE_OVERVIEW_H
#define GRADE_OVERVIEW_H

#include "check/grade/filling.h"

void print_marks(const GPtrArray *marks);
void print_marks_as_json(const GPtrArray *marks);
GString *grades_csv(const GPtrArray *marks);

/* `about` says how the grades were made, and `left_out` has the files that are nobody's.
 * `filled` is NULL without a gradebook. */
GString *class_page(const GPtrArray *marks, const char *about, const GPtrArray *left_out,
                    const filling *filled);

/* "3 students; the median score is 75 of 100." */
const char *summarize_marks(const GPtrArray *marks);

/* A text for each set of students whose files are identical: "ann, ben". */
vector *identical_sets(const GPtrArray *marks);

#endif
