/* All the text that goes back to a student. It is made from that student's mark alone. */
#ifndef GRADE_FEEDBACK_H
#define GRADE_FEEDBACK_H

#include "check/grade/mark.h"

#define FEEDBACK_FILE "feedback/%s.txt"
#define FEEDBACK_PAGE "feedback-pages/%s.html"

/* One line, for a gradebook's comment. The caller frees it. */
char *feedback_in_brief(const mark *one);

/* Adds the student's text file, and the same as a page that fits a phone. */
void add_feedback(file_set *files, const mark *one);

/* Gradescope's results.json, with a test for each group. */
void save_feedback_for_gradescope(const mark *one, const char *visibility, const char *path);

#endif
