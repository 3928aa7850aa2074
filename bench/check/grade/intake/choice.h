/* Which of a student's files are the solution. The choice never depends on how well they do. */
#ifndef GRADE_CHOICE_H
#define GRADE_CHOICE_H

#include "check/grade/intake/hand_in.h"
#include "check/trial/submission.h"

/* Its `files` are empty if there is nothing to grade. Adds a sentence to `notes` for each choice
 * that was not clear. `rules` may be NULL. */
submission choose_files(const hand_in *work, const problem *rules, GPtrArray *notes);

#endif
