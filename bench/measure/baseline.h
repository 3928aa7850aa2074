/* Before and after: this run against an earlier results.json. */
#ifndef MEASURE_BASELINE_H
#define MEASURE_BASELINE_H

#include "measure/experiment.h"

enum { RESULTS_FORMAT = 1 };

/* Fails unless the file is a complete run. */
json_t *baseline_load(const char *path);

/* What the user chose, and so what a baseline has to agree with. It decides the rest. */
typedef struct {
    bool families, shapes, length; /* shapes: the sizes, the branching or the steps */
} user_choices;

/* Gives a planned run the baseline's lists and queries. Call it before experiment_prepare, and
 * baseline_require_match after. Both fail if the two runs cannot be compared. */
void baseline_adopt(experiment *run, const json_t *baseline, const char *path, user_choices chosen);
void baseline_require_match(experiment *run, const json_t *baseline, const char *path);

/* Is that row or list of a baseline's about this list? */
bool is_saved_for(const json_t *saved, const test_list *list);

/* Sets run->changes, and returns whether any is a regression. docs/method.md has the rules. */
bool baseline_compare(experiment *run, const json_t *baseline);

#endif
