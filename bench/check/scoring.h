/* Points for the groups of cases. A group that is all right earns all its points. */
#ifndef CHECK_SCORING_H
#define CHECK_SCORING_H

#include "check/cases/cases.h"
#include "check/trial/trial.h"
#include "check/verdict.h"

/* The search for a failure stops early. This runs what it left out, as far as a group's points
 * still depend on it, adds that to the observations in `seen`, and appends a group_score for each
 * group to `scores`. A trial that looks for slips gets partial credit. */
void score_groups(trial *job, const case_set *cases, bool allow_slow, GArray *seen, GArray *scores);

#endif
