/* Students' names, where a download has them in files of their own and not in the files' names. */
#ifndef GRADE_ROSTER_H
#define GRADE_ROSTER_H

#include "check/grade/intake/hand_in.h"

#define GRADESCOPE_RECORD "submission_metadata.yml"

/* From GRADESCOPE_RECORD among the `records`. Each member of a team gets a hand-in. */
void name_gradescope_students(GPtrArray *hand_ins, const file_set *records);

/* From the receipts, each named as its hand-in's student still is: "Title_username". */
void name_blackboard_students(GPtrArray *hand_ins, const file_set *records);

#endif
