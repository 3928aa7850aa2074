#include "check/grade/mark.h"

#include "check/grade/cache.h"
#include "check/grade/intake/choice.h"
#include "check/trial/catalog.h"
#include "support/translation.h"

char *name_and_id(const char *name, const char *id) {
    return id ? g_strdup_printf("%s (%s)", name, id) : g_strdup(name);
}

static void mark_free(void *data) {
    mark *one = data;
    submission_clear(&one->chosen);
    g_ptr_array_unref(one->files);
    g_ptr_array_unref(one->notes);
    g_clear_pointer(&one->result, verdict_free);
    g_free(one->explanation);
    g_free(one->feedback_file);
    g_free(one);
}

static mark *mark_new(const hand_in *work, const problem *rules) {
    mark *one = g_new(mark, 1);
    *one = (mark){
        .work = work, .files = g_ptr_array_new(), .notes = g_ptr_array_new_with_free_func(g_free)};
    for (size_t i = 0; i < work->notes->len; i++)
        g_ptr_array_add(one->notes, g_strdup(work->notes->pdata[i]));
    submission chosen = choose_files(work, rules, one->notes);
    for (size_t i = 0; i < chosen.files->len; i++) {
        char *name = file_at(chosen.files, i)->name;
        g_ptr_array_insert(one->files, name == chosen.main ? 0 : -1, name);
    }
    one->chosen = chosen;
    return one;
}

static char *why_missing(const hand_in *work) {
    enum { MOST_NAMES = 4 };
    if (work->fault)
        return g_strdup(work->fault);
    size_t sources = work->files->len, count = sources + work->passed_over->len;
    GString *text = g_string_new(count ? _("There is no solution among the files: ")
                                       : _("The hand-in has no files of the student's own"));
    for (size_t i = 0; i < MIN(count, MOST_NAMES); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "",
                               i < sources ? file_at(work->files, i)->name
                                           : (char *)work->passed_over->pdata[i - sources]);
    if (count > MOST_NAMES)
        g_string_append_printf(text, _(" and %zu more"), count - MOST_NAMES);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}

static void score(mark *one, const problem *rules) {
    const verdict *result = one->result;
    if (!rules)
        rules =
            result && result->problem ? built_in_problem(result->problem) : built_in_problem_at(0);
    one->max_score = total_points(rules);
    one->verdict_name = result ? verdict_name(result->kind) : "missing";
    one->explanation = result ? g_strdup(result->explanation) : why_missing(one->work);
    if (!result)
        return;
    if (one->work->fault && !one->work->fault_is_ours)
        g_ptr_array_add(one->notes, g_strdup(one->work->fault));
    one->cause = result->cause;
    one->groups = is_scored(one) ? result->groups : NULL;
    for (size_t i = 0; i < group_count(one); i++)
        one->score += group_at(one, i)->score;
    if (result->passed) /* which a sum of fractions could miss by a hair */
        one->score = one->max_score;
}

/* Safe on every system, and distinct even where letter case is not. */
static char *name_feedback(const hand_in *work, GHashTable *taken) {
    g_autofree char *whole = g_strjoin("_", work->student, work->id, NULL);
    g_autoptr(GRegex) unsafe = g_regex_new("[^\\p{L}\\p{M}\\p{N}_]+", 0, 0, NULL);
    g_autofree char *stem = g_regex_replace_literal(unsafe, whole, -1, 0, "-", 0, NULL);
    if (g_utf8_strlen(stem, -1) > 50)
        *g_utf8_offset_to_pointer(stem, 50) = '\0';
    const char *trimmed = g_strstrip(g_strdelimit(stem, "-", ' '));
    g_strdelimit(stem, " ", '-');
    for (size_t copy = 1;; copy++) {
        char *name = g_strdup_printf(copy > 1 ? "feedback/%s.%zu.txt" : "feedback/%s.txt",
                                     *trimmed ? trimmed : "student", copy);
        if (g_hash_table_add(taken, g_utf8_casefold(name, -1)))
            return name;
        g_free(name);
    }
}

GPtrArray *mark_class(const GPtrArray *hand_ins, const grading *how, size_t at_once,
                      const char *cache, size_t *reused) {
    GPtrArray *marks = g_ptr_array_new_with_free_func(mark_free);
    g_autoptr(GPtrArray) to_run = g_ptr_array_new(), submissions = g_ptr_array_new();
    for (size_t i = 0; i < hand_ins->len; i++) {
        mark *one = mark_new(hand_ins->pdata[i], how->rules);
        g_ptr_array_add(marks, one);
        if (one->work->fault_is_ours) {
            one->result = verdict_new(one->chosen.label, VERDICT_NOT_RUN, one->work->fault);
        } else if (one->files->len > 0) {
            g_ptr_array_add(to_run, one);
            g_ptr_array_add(submissions, &one->chosen);
        }
    }
    g_autoptr(GPtrArray) verdicts = judge_or_recall(submissions, how, at_once, cache, reused);
    for (size_t i = 0; i < to_run->len; i++)
        ((mark *)to_run->pdata[i])->result = verdicts->pdata[i];
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < marks->len; i++) {
        mark *one = marks->pdata[i];
        score(one, how->rules);
        one->feedback_file = name_feedback(one->work, taken);
    }
    return marks;
}
