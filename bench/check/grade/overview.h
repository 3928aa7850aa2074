/* The whole class, for the instructor: in a terminal, a spreadsheet, JSON and a page. */
#ifndef GRADE_OVERVIEW_H
#define GRADE_OVERVIEW_H

#include "check/grade/gradebook.h"

void print_marks(const GPtrArray *marks);
void print_marks_as_json(const GPtrArray *marks);
void save_grades_csv(const GPtrArray *marks, const char *path);

/* `about` says how the grades were made. `book` may be NULL. */
void save_class_page(const GPtrArray *marks, const char *about, const gradebook *book,
                     const char *path);

/* "3 students; the median score is 75 of 100." The caller frees it. */
char *summarize_marks(const GPtrArray *marks);

#endif
