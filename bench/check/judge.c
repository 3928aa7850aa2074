/* From a submission to its verdict: which problem, each part, and who is to blame for a failure. */
#include "check/judge.h"

#include "check/problem/catalog.h"
#include "check/report/renaming.h"
#include "check/run/toolchain.h"
#include "support/clock.h"
#include "support/console.h"
#include "support/encoding.h"
#include "support/files.h"
#include "support/translation.h"
#include "words/source.h"

/* A problem whose own right solution does not build would fail everyone. */
static char *problem_trouble(const problem *rules, const part *asked, const language *spoken,
                             const run_options *options) {
    g_auto(GStrv) names = sample_solutions(rules, "right");
    for (char **name = names; *name && !rules->built_in; name++) {
        g_auto(submission) model = sample_solution(*name, rules);
        if (language_of_submission(&model, rules) != spoken)
            continue;
        g_auto(trial) job;
        trial_start(&job, &model, rules, asked, options);
        return job.run.state == READY
                   ? NULL
                   : g_strdup_printf("the problem's own solutions/%s does not build either. Mend "
                                     "the problem, or replace that file:\n%s",
                                     *name, job.run.trouble);
    }
    return NULL;
}

/* A compiler refuses a name whose letters were lost, which says nothing about the code. */
static char *encoding_trouble(const submission *work) {
    for (size_t i = 0; work->files && i < work->files->len; i++) {
        g_autoptr(GString) source = decode_source(file_at(work->files, i)->text, NULL);
        if (source && has_undecoded_code(source->str))
            return g_strdup_printf(
                _("the code in %s is neither UTF-8 nor %s; name its encoding with --encoding"),
                file_at(work->files, i)->name, chosen_encoding());
    }
    return NULL;
}

/* Nobody is blamed until the disk, the tools and then the problem are known to work. */
static char *trouble_of_ours(verdict_kind kind, const submission *work, const problem *rules,
                             const part *asked, const language *spoken, const grading *how) {
    if (kind != VERDICT_CRASH && kind < VERDICT_BUILD_ERROR)
        return NULL;
    if (!has_scratch_room())
        return g_strdup(_("the disk for temporary files is nearly full; free some space, or set "
                          "TMPDIR to a folder on another disk"));
    char *trouble = toolchain_trouble(spoken, &how->running);
    if (trouble || kind != VERDICT_BUILD_ERROR)
        return trouble;
    trouble = encoding_trouble(work);
    return trouble ? trouble : problem_trouble(rules, asked, spoken, &how->running);
}

static verdict *judge_part(const submission *work, const problem *rules, const part *asked,
                           const grading *how) {
    g_auto(trial) job;
    trial_start(&job, work, rules, asked, &how->running);
    job.looks_for_slips = how->scored && (how->partial || rules->partial_credit);
    g_autoptr(verdict) result = job.run.state == READY ? judge_trial(&job, work, how) : NULL;
    if (job.run.state != READY) { /* perhaps only by now, which voids all that was seen */
        g_clear_pointer(&result, verdict_free);
        result = verdict_new(work->label,
                             job.run.state == BUILD_FAILED ? VERDICT_BUILD_ERROR : VERDICT_NOT_RUN,
                             job.run.trouble);
    }
    const language *spoken = job.run.written_in;
    bool has_tools = job.run.build_output;
    /* More time cannot mend a wrong answer, but it may earn a group's points. */
    result->near_miss = job.run.near_miss && (how->scored ? result->kind != VERDICT_CORRECT
                                                          : result->kind == VERDICT_SLOW);
    trial_clear(&job);

    g_autofree char *trouble = has_tools && !interrupted()
                                   ? trouble_of_ours(result->kind, work, rules, asked, spoken, how)
                                   : NULL;
    if (result->example)
        result->part = g_strdup(asked->name);
    return trouble ? verdict_new(work->label, VERDICT_NOT_RUN, trouble) : g_steal_pointer(&result);
}

static bool is_worse(const verdict *a, const verdict *b) {
    return a->passed != b->passed ? b->passed : a->kind > b->kind;
}

/* Takes over both, and returns the worse, with what the other adds. */
static verdict *combine(verdict *earlier, verdict *later) {
    verdict *worse = is_worse(later, earlier) ? later : earlier;
    g_autoptr(verdict) other = worse == later ? earlier : later;
    worse->cases += other->cases;
    worse->near_miss |= other->near_miss;
    for (guint i = 0; i < other->groups->len; i++) { /* the parts stay in their order */
        group_score copy = g_array_index(other->groups, group_score, i);
        copy.name = g_strdup(copy.name);
        g_array_insert_val(worse->groups, worse == later ? i : worse->groups->len, copy);
    }
    worse->keeps_state = worse->keeps_state || other->keeps_state;
    if (other->kind != VERDICT_CORRECT)
        add_note(worse, _("The part %s fails too (%s). %s"), other->part, verdict_name(other->kind),
                 other->explanation);
    for (size_t i = 0; other->kind == VERDICT_CORRECT && i < other->notes->len; i++)
        if (!g_ptr_array_find_with_equal_func(worse->notes, other->notes->pdata[i], g_str_equal,
                                              NULL))
            add_note(worse, "%s", (char *)other->notes->pdata[i]);
    return worse;
}

static verdict *judge_as(const submission *work, const problem *rules, const grading *how) {
    verdict *result = judge_part(work, rules, part_at(rules, 0), how);
    for (size_t i = 1; i < rules->parts->len && result->kind < VERDICT_BUILD_ERROR; i++)
        result = combine(result, judge_part(work, rules, part_at(rules, i), how));
    result->problem = g_strdup(rules->name);
    return result;
}

static verdict *judge_as_detected(const submission *work, const grading *how) {
    if (!work->files)
        return judge_as(work, built_in_problem_at(0), how);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) source = main_source(work, &error);
    if (!source || !language_of(work->main)) {
        g_autofree char *why = work->unreadable ? g_strdup(work->unreadable)
                               : source         ? not_our_language()
                                        : g_strdup_printf("cannot read it: %s", error->message);
        return verdict_new(work->label, VERDICT_NOT_RUN, why);
    }
    g_autoptr(GPtrArray) problems = problems_defined_in(source->str);
    if (problems->len == 0) {
        g_autofree char *functions = detected_functions(),
                        *why = g_strdup_printf(_("it defines none of %s; --problem names another"),
                                               functions);
        return verdict_new(work->label, VERDICT_BUILD_ERROR, why);
    }
    verdict *first = judge_as(work, problems->pdata[0], how);
    for (size_t i = 1; i < problems->len && !first->passed; i++) {
        verdict *other = judge_as(work, problems->pdata[i], how);
        bool better = other->passed ||
                      (first->kind == VERDICT_BUILD_ERROR && other->kind < VERDICT_BUILD_ERROR);
        verdict_free(better ? first : other);
        first = better ? other : first;
    }
    return first;
}

verdict *judge_submission(const submission *work, const grading *how) {
    double started = seconds_now();
    verdict *result = how->rules ? judge_as(work, how->rules, how) : judge_as_detected(work, how);
    const language *spoken = language_of_submission(work, how->rules);
    result->language = g_strdup(spoken ? spoken->name : work->files ? NULL : "command");
    g_autofree char *built = spoken && work->main ? name_when_built(how->rules, spoken) : NULL;
    if (built && !file_set_find(work->files, built))
        rename_in_verdict(result, built, base_name(work->main));
    if (how->hints != HINT_NOTHING)
        look_for_fix(result, work, how, started);
    return result;
}
