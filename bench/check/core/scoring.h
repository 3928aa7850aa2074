/* Points for the groups of cases. A group that is all right earns all its points. */
#ifndef CORE_SCORING_H
#define CORE_SCORING_H

#include "check/core/cases/cases.h"
#include "check/core/examination.h"

/* A group_score for each group. The search for a failure stops early, so this runs the cases that
 * it left out, as far as points still depend on them, and adds those to `seen`. */
vector *score_groups(trial *job, const case_set *cases, const exam_options *how, vector *seen);

/* The same groups, none of which earns anything. No case is run. */
vector *score_nothing(trial *job, const case_set *cases, group_outcome why);

#endif
