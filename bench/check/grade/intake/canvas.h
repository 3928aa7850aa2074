/* Canvas joins a name, a user's id, an upload's id and a file's name with underscores, and both
 * names may hold numbers too. "team_1_301_7001_a.py" is user 301's a.py, or user 1's 7001_a.py. */
#ifndef INTAKE_CANVAS_H
#define INTAKE_CANVAS_H

#include "check/grade/intake/layout.h"

/* Does the place read in only one way? */
bool has_one_reading(const placement *place);

/* `users` has the name for each id that is known, from the gradebook or from other files. */
bool is_known_user(const placement *place, GHashTable *users);

/* Changes `place` to the reading that the evidence speaks for. If it speaks for two users, the id
 * becomes part of the name, so that neither gets the score. */
void settle_canvas_reading(placement *place, GHashTable *users);

#endif
