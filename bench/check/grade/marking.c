#include "check/grade/marking.h"

#include "check/grade/cache.h"
#include "check/grade/intake/kinds.h"
#include "check/problem/catalog.h"
#include "support/translation.h"

static const char *why_missing(const GPtrArray *left_out) {
    enum { MOST_NAMES = 4 };
    vector *names = vector_new();
    while (names->count < MIN(left_out->len, MOST_NAMES))
        vector_add(names, omission_at(left_out, names->count)->name);
    return text_format("%s%s%s.",
                       names->count ? _("There is no solution among the files: ")
                                    : _("The submission has none of the student's own files"),
                       text_join(names, ", "),
                       left_out->len > MOST_NAMES
                           ? text_format(_(" and %zu more"), (size_t)left_out->len - MOST_NAMES)
                           : "");
}

static double points_in(const verdict *result) {
    double points = 0;
    for (size_t i = 0; result && i < result->groups->count; i++)
        points += ((const group_score *)result->groups->items[i])->score;
    return points;
}

/* A low score must be the student's own doing. Says why this one may not be, or returns NULL. */
static const char *doubt_about(const mark *one) {
    const verdict *result = one->result;
    if (result && (result->passed || result->kind == VERDICT_NOT_RUN))
        return NULL;
    bool earns = points_in(result) > 0;
    const omission *left = weightiest_omission(one, earns                   ? IS_CODE
                                                    : one->chosen.has_entry ? MAY_BE_THE_WORK
                                                                            : MAY_BE_CODE);
    if (left && !result)
        return text_format(_("%s was left out: %s."), left->name, left->reason);
    if (left)
        return text_format(
            _("The verdict would be %s, but the solution may need %s, which was left out: %s."),
            verdict_name(result->kind), left->name, left->reason);
    const char *main = one->chosen.work.main;
    if (!result || !main || !is_recovered(main) || earns || result->kind == VERDICT_WRONG)
        return NULL;
    return text_format(_("The code in %s does not run as one file (%s), though it may have run "
                         "where it was written: %s"),
                       (char *)one->files->items[0], verdict_name(result->kind),
                       result->example ? result->example->got : result->explanation);
}

static void adjust(mark *one) {
    one->first_adjustment_note = one->notes->count;
    one->is_scored = one->is_overridden || !is_not_run(one);
    one->score = MAX(0, (one->is_overridden ? one->override : one->computed_score) + one->change);
    if (one->is_overridden && is_not_run(one))
        vector_add(one->notes, _("The instructor set the score."));
    else if (one->is_scored && (one->is_overridden || one->change != 0))
        add_note(one, _("The instructor changed the score from %s to %s."),
                 score_label(one->computed_score).text, score_label(one->score).text);
    for (size_t i = 0; i < one->instructors_notes->count; i++)
        add_note(one, _("Instructor's note: %s"), (char *)one->instructors_notes->items[i]);
}

static void score(mark *one, const problem *rules) {
    if (!rules)
        rules = one->result && one->result->problem ? built_in_problem(one->result->problem)
                                                    : built_in_problem_at(0);
    const char *unsure = doubt_about(one);
    if (unsure) {
        one->result = verdict_new(VERDICT_NOT_RUN, unsure);
        one->result->path = ".";
    }
    const verdict *result = one->result;
    one->max_score = total_points(rules);
    one->verdict_name = result ? verdict_name(result->kind) : "missing";
    one->explanation = result ? result->explanation : why_missing(one->chosen.left_out);
    if (result && !is_not_run(one)) {
        one->cause = result->cause;
        one->groups = result->groups;
        /* A sum of fractions could miss full marks by a hair. */
        one->computed_score = result->passed ? one->max_score : points_in(result);
    }
    adjust(one);
}

size_t grade_marks(GPtrArray *marks, const grading *how, size_t at_once, const char *cache) {
    g_autoptr(GPtrArray) to_run = g_ptr_array_new(), submissions = g_ptr_array_new();
    for (size_t i = 0; i < marks->len; i++) {
        mark *one = marks->pdata[i];
        if (one->files->count > 0) {
            g_ptr_array_add(to_run, one);
            g_ptr_array_add(submissions, &one->chosen.work);
        }
    }
    size_t reused = 0;
    g_autoptr(GPtrArray) verdicts = judge_or_recall(submissions, how, at_once, cache, &reused);
    for (size_t i = 0; i < to_run->len; i++)
        ((mark *)to_run->pdata[i])->result = verdicts->pdata[i];
    for (size_t i = 0; i < marks->len; i++)
        score(marks->pdata[i], how->rules);
    return reused;
}
