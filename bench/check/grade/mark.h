/* One student's row: the verdict on the hand-in, and its score. */
#ifndef GRADE_MARK_H
#define GRADE_MARK_H

#include "check/grade/intake/hand_in.h"
#include "check/judge.h"
#include "support/text.h"

typedef struct {
    const hand_in *work;
    submission chosen;
    GPtrArray *files; /* the names of those that were graded, the main one first */
    GPtrArray *notes; /* about the hand-in, and the choice among its files */
    verdict *result;  /* NULL if there was nothing to run */
    const char *verdict_name, *cause;
    char *explanation;
    const GArray *groups; /* of group_score; NULL if nothing ran */
    double score, max_score;
    char *feedback_file; /* from the output folder */
} mark;

/* A mark for each hand-in. Verdicts are kept in `cache` as they come, and taken from there if
 * nothing that they depend on has changed. `reused` counts those. Finishes after Ctrl-C. */
GPtrArray *mark_class(const GPtrArray *hand_ins, const grading *how, size_t at_once,
                      const char *cache, size_t *reused);

static inline const mark *mark_at(const GPtrArray *marks, size_t number) {
    return marks->pdata[number];
}

static inline size_t group_count(const mark *one) {
    return one->groups ? one->groups->len : 0;
}

static inline const group_score *group_at(const mark *one, size_t number) {
    return &g_array_index(one->groups, group_score, number);
}

/* False if it could not be graded, through no fault of the student's. */
static inline bool is_scored(const mark *one) {
    return !one->result || one->result->kind != VERDICT_NOT_RUN;
}

/* "Kim (12)", or the name alone if `id` is NULL. The caller frees it. */
char *name_and_id(const char *name, const char *id);

#endif
