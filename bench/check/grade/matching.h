/* Which row of the gradebook is whose. Nothing is guessed: a hand-in gets its own row or none. */
#ifndef GRADE_MATCHING_H
#define GRADE_MATCHING_H

#include "check/grade/gradebook.h"
#include "check/grade/intake/hand_in.h"

/* Sets each hand-in's row. That of a Moodle group is replaced by one for each member. */
void match_rows(const gradebook *book, GPtrArray *hand_ins);

#endif
