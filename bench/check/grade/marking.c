#include "check/grade/marking.h"

#include "check/grade/cache.h"
#include "check/grade/intake/kinds.h"
#include "check/problem/catalog.h"
#include "support/translation.h"

static char *why_missing(const GPtrArray *left_out) {
    enum { MOST_NAMES = 4 };
    GString *text =
        g_string_new(left_out->len ? _("There is no solution among the files: ")
                                   : _("The submission has none of the student's own files"));
    for (size_t i = 0; i < MIN(left_out->len, MOST_NAMES); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", omission_at(left_out, i)->name);
    if (left_out->len > MOST_NAMES)
        g_string_append_printf(text, _(" and %zu more"), (size_t)left_out->len - MOST_NAMES);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static double points_in(const verdict *result) {
    double points = 0;
    for (size_t i = 0; result && i < result->groups->count; i++)
        points += ((const group_score *)result->groups->items[i])->score;
    return points;
}

/* A low score must be the student's own doing. Says why this one may not be, or returns NULL. */
static char *doubt_about(const mark *one) {
    const verdict *result = one->result;
    if (result && (result->passed || result->kind == VERDICT_NOT_RUN))
        return NULL;
    bool earns = points_in(result) > 0;
    const omission *left = weightiest_omission(one, earns                   ? IS_CODE
                                                    : one->chosen.has_entry ? MAY_BE_THE_WORK
                                                                            : MAY_BE_CODE);
    if (left && !result)
        return g_strdup_printf(_("%s was left out: %s."), left->name, left->reason);
    if (left)
        return g_strdup_printf(
            _("The verdict would be %s, but the solution may need %s, which was left out: %s."),
            verdict_name(result->kind), left->name, left->reason);
    const char *main = one->chosen.work.main;
    if (!result || !main || !is_recovered(main) || earns || result->kind == VERDICT_WRONG)
        return NULL;
    return g_strdup_printf(_("The code in %s does not run as one file (%s), though it may have run "
                             "where it was written: %s"),
                           (char *)one->files->pdata[0], verdict_name(result->kind),
                           result->example ? result->example->got : result->explanation);
}

static void adjust(mark *one) {
    one->first_adjustment_note = one->notes->len;
    one->is_scored = one->is_overridden || !is_not_run(one);
    one->score = MAX(0, (one->is_overridden ? one->override : one->computed_score) + one->change);
    if (one->is_overridden && is_not_run(one))
        g_ptr_array_add(one->notes, g_strdup(_("The instructor set the score.")));
    else if (one->is_scored && (one->is_overridden || one->change != 0))
        g_ptr_array_add(one->notes,
                        g_strdup_printf(_("The instructor changed the score from %s to %s."),
                                        score_label(one->computed_score).text,
                                        score_label(one->score).text));
    for (size_t i = 0; i < one->instructors_notes->len; i++)
        g_ptr_array_add(one->notes, g_strdup_printf(_("Instructor's note: %s"),
                                                    (char *)one->instructors_notes->pdata[i]));
}

static void score(mark *one, const problem *rules) {
    if (!rules)
        rules = one->result && one->result->problem ? built_in_problem(one->result->problem)
                                                    : built_in_problem_at(0);
    g_autofree char *unsure = doubt_about(one);
    if (unsure) {
        one->result = verdict_new(VERDICT_NOT_RUN, unsure);
        one->result->path = ".";
    }
    const verdict *result = one->result;
    one->max_score = total_points(rules);
    one->verdict_name = result ? verdict_name(result->kind) : "missing";
    one->explanation = result ? g_strdup(result->explanation) : why_missing(one->chosen.left_out);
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
        if (one->files->len > 0) {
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
