/* Points for the groups of cases. A group that is all right earns all its points. */
#ifndef CORE_SCORING_H
#define CORE_SCORING_H

#include "check/core/cases/cases.h"
#include "check/core/trial/trial.h"
#include "check/core/verdict.h"

/* The search for a failure stops early. This runs what it left out, as far as a group's points
 * still depend on it, adds that to the observations in `seen`, and appends a group_score for each
 * group to `scores`. A trial that looks for slips gets partial credit. */
void score_groups(trial *job, const case_set *cases, bool allow_slow, GArray *seen, GArray *scores);

#endif
