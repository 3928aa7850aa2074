/* Students' names, where a download has them in files of their own and not in the files' names. */
#ifndef INTAKE_ROSTER_H
#define INTAKE_ROSTER_H

#include "check/grade/intake/hand_in.h"

/* From the GRADESCOPE_RECORD in each hand-in's folder. Each member of a team gets a hand-in. */
void name_gradescope_students(GPtrArray *hand_ins, const file_set *records);

/* From the receipts, each named by its hand-in's folder and student: "class/Title_username". */
void name_blackboard_students(GPtrArray *hand_ins, const file_set *records);

#endif
