/* One student's row: the files that count, the verdict on them, and the score. */
#ifndef GRADE_MARK_H
#define GRADE_MARK_H

#include "check/grade/intake/choice.h"
#include "check/judge.h"
#include "support/text.h"

typedef struct {
    const hand_in *work;
    const char *title; /* the student's name, and the id too if there is a namesake */
    choice chosen;
    vector *files;   /* the names of those that are graded, the main one first */
    vector *notes;   /* about the hand-in, the choice among its files, and adjustments */
    vector *same_as; /* the titles of those outside the team whose graded files are identical */
    const char *fingerprint; /* of those files, whatever they are called; NULL if there are none */
    const char *file_stem;   /* for the student's feedback; safe on every system */

    /* From --adjust. */
    bool is_overridden;
    double override, change;
    vector *instructors_notes;
    size_t first_adjustment_note; /* those in `notes` from here on explain the score */

    /* Once it is graded. */
    verdict *result; /* NULL if there was nothing to run */
    const char *verdict_name, *cause;
    const char *explanation;
    const vector *groups; /* of group_score; NULL if nothing ran */
    double computed_score, score, max_score;
    bool is_scored; /* false if it was not run, unless the instructor set a score */
} mark;

/* A mark for each hand-in, with its files chosen. Nothing is run. `rules` may be NULL. */
GPtrArray *marks_new(const GPtrArray *hand_ins, const problem *rules);

static inline const mark *mark_at(const GPtrArray *marks, size_t number) {
    return marks->pdata[number];
}

static inline size_t group_count(const mark *one) {
    return one->groups ? one->groups->count : 0;
}

static inline const group_score *group_at(const mark *one, size_t number) {
    return one->groups->items[number];
}

static inline bool is_not_run(const mark *one) {
    return one->result && one->result->kind == VERDICT_NOT_RUN;
}

/* The file that was left out and may matter most, if it weighs at least `least`; or NULL. */
const omission *weightiest_omission(const mark *one, doubt least);

/* "Kim (12)", or "Kim" for a NULL id. */
const char *name_and_id(const char *name, const char *id);

#endif
