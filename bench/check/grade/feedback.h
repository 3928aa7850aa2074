/* All the text that goes back to a student. It is made from that student's mark alone. */
#ifndef GRADE_FEEDBACK_H
#define GRADE_FEEDBACK_H

#include "check/grade/mark.h"

/* The score by group, the explanation and the smallest failing input. The caller frees it. */
char *feedback_in_full(const mark *one);

/* One line, for a gradebook's comment. The caller frees it. */
char *feedback_in_brief(const mark *one);

/* Writes each student's file below `out`, and removes those that an earlier run wrote for anyone
 * else. `list` is where their names are kept. */
void save_feedback(const GPtrArray *marks, const char *out, const char *list);

/* Gradescope's results.json, with a test for each group. */
void save_feedback_for_gradescope(const mark *one, const char *visibility, const char *path);

#endif
