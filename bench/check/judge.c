/* From a submission to its verdict: which problem, each part, and who is to blame for a failure. */
#include "check/judge.h"

#include "check/blame/mismatch.h"
#include "check/blame/warnings.h"
#include "check/problem/catalog.h"
#include "check/report/renaming.h"
#include "check/run/place.h"
#include "check/run/toolchain.h"
#include "check/source/scanning.h"
#include "support/clock.h"
#include "support/console.h"
#include "support/encoding.h"
#include "support/files.h"
#include "support/text.h"
#include "support/translation.h"
#include "words/source.h"

/* A problem whose own right solution does not build would fail everyone. */
static const char *problem_trouble(solution_plan plan, const language *spoken) {
    const vector *names = sample_solutions(plan.rules, "right");
    for (size_t i = 0; i < names->count && !plan.rules->folder->built_in; i++) {
        g_auto(submission) model = sample_solution(names->items[i], plan.rules);
        if (language_of_submission(&model, plan.rules) != spoken)
            continue;
        plan.work = &model;
        g_autoptr(solution) built = solution_start(&plan);
        return is_ready(built) ? NULL
                               : text_format("the problem's own solutions/%s does not compile "
                                             "either. Fix the problem, or replace that file:\n%s",
                                             (char *)names->items[i], runner_trouble(built->run));
    }
    return NULL;
}

/* A compiler refuses a name whose letters were lost, which says nothing about the code. */
static const char *encoding_trouble(const submission *work) {
    for (size_t i = 0; work->files && i < work->files->len; i++) {
        g_autoptr(GString) source = decode_source(file_at(work->files, i)->text, NULL);
        if (source && has_undecoded_code(source->str))
            return text_format(
                _("the code in %s is neither UTF-8 nor %s; name its encoding with --encoding"),
                file_at(work->files, i)->name, chosen_encoding());
    }
    return NULL;
}

/* Nobody is blamed until the disk, the tools and then the problem are known to work. */
static const char *trouble_of_ours(const verdict *result, const solution_plan *plan) {
    verdict_kind kind = result->kind;
    if (kind != VERDICT_CRASH && kind < VERDICT_BUILD_ERROR)
        return NULL;
    if (!has_scratch_room())
        return _("the disk for temporary files is nearly full; free some space, or set "
                 "TMPDIR to a folder on another disk");
    const language *spoken = language_of_submission(plan->work, plan->rules);
    const char *trouble = toolchain_trouble(spoken, &plan->running);
    if (!trouble)
        trouble = version_trouble(spoken, &plan->running,
                                  result->example ? result->example->got : result->explanation);
    if (trouble || kind != VERDICT_BUILD_ERROR)
        return trouble;
    trouble = encoding_trouble(plan->work);
    return trouble ? trouble : problem_trouble(*plan, spoken);
}

static void add_argument(vector *command, const char *option, const char *text) {
    g_autofree char *quoted = shell_argument(text);
    vector_add(command, text_format("%s%s", option, quoted));
}

static const char *replay_command(const solution *built, const counterexample *example,
                                  bool allow_slow) {
    const solution_plan *plan = &built->plan;
    vector *command = vector_new();
    add_argument(command, built->spoken ? "ladder check " : "ladder check --command ",
                 plan->work->label);
    add_argument(command, "--problem ", plan->rules->name);
    if (plan->running.sanitize)
        vector_add(command, "--sanitize");
    if (allow_slow)
        vector_add(command, "--allow-slow");
    if (plan->running.memory_mib)
        vector_add(command, text_format("--memory-limit %zu", plan->running.memory_mib));
    if (built->job.seconds != plan->rules->time_limit)
        vector_add(command, text_format("--time-limit %g", built->job.seconds));
    vector_add(command, text_format("--begin %s --target %s", example->begin, example->target));
    if (example->words)
        add_argument(command, "-w ", text_join(example->words, ","));
    return text_join(command, " ");
}

static verdict *judge_part(solution *built, const exam_options *how) {
    const solution_plan *plan = &built->plan;
    built->face.look_closer = built->spoken ? look_closer : NULL;
    verdict *result = is_ready(built) ? examine(&built->job, how) : NULL;
    if (result && how->only && result->failure && built->spoken)
        record_the_run(result, built);
    if (!result || !is_ready(built)) /* perhaps only by now, which voids all that was seen */
        result = verdict_new(runner_state(built->run) == BUILD_FAILED ? VERDICT_BUILD_ERROR
                                                                      : VERDICT_NOT_RUN,
                             runner_trouble(built->run));
    if (result->example)
        result->example->replay = replay_command(built, result->example, how->allow_slow);
    bool has_tools = runner_build_output(built->run);
    const char *trouble = has_tools && !interrupted() ? trouble_of_ours(result, plan) : NULL;
    if (trouble)
        return verdict_new(VERDICT_NOT_RUN, trouble);
    name_missing_headers(result, plan->rules);
    verdict *refused =
        result->kind == VERDICT_BUILD_ERROR && result->cause ? NULL : wrong_signature(result, plan);
    if (refused)
        return refused;
    consider_warnings(result, built);
    note_second_definition(result, plan);
    return result;
}

static verdict *judge_each_part(solution_plan plan, const exam_options *how) {
    verdict *result = NULL;
    for (size_t i = 0;
         !result || (i < plan.rules->parts->count && result->kind < VERDICT_BUILD_ERROR); i++) {
        plan.asked = part_at(plan.rules, i);
        g_autoptr(solution) built = solution_start(&plan);
        result = result ? verdict_of_both(result, judge_part(built, how)) : judge_part(built, how);
    }
    return result;
}

static verdict *judge_lab(solution_plan plan, const exam_options *how) {
    if (!plan.work->files)
        return verdict_new(VERDICT_NOT_RUN, "the lab cannot be checked through --command, as the "
                                            "checker must see each call of neighbors");
    plan.asked = part_at(plan.rules, 0);
    g_autoptr(solution) built = solution_start(&plan);
    vector *parts = vector_new();
    while (parts->count < plan.rules->parts->count) {
        solution_turn_to(built, part_at(plan.rules, parts->count));
        verdict *result = judge_part(built, how);
        if (result->kind >= VERDICT_BUILD_ERROR)
            return result;
        result->part = built->plan.asked->name;
        vector_add(parts, result);
    }
    return verdict_of_parts(parts);
}

static verdict *judge_as(solution_plan plan, const problem *rules, const exam_options *how) {
    plan.rules = rules;
    verdict *result = (is_lab(rules) ? judge_lab : judge_each_part)(plan, how);
    result->problem = rules->name;
    return result;
}

static verdict *judge_as_detected(solution_plan plan, const exam_options *how) {
    const submission *work = plan.work;
    if (!work->files)
        return judge_as(plan, built_in_problem_at(0), how);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) source = main_source(work, &error);
    if (!source || !language_of(work->main))
        return verdict_new(VERDICT_NOT_RUN,
                           work->unreadable ? work->unreadable
                           : source         ? not_our_language()
                                            : text_format("cannot read it: %s", error->message));
    const vector *problems = problems_defined_in(source->str);
    if (problems->count == 0)
        return no_known_function(work);
    verdict *best = judge_as(plan, problems->items[0], how);
    for (size_t i = 1; i < problems->count && !best->passed; i++) {
        verdict *other = judge_as(plan, problems->items[i], how);
        if (other->passed ||
            (best->kind == VERDICT_BUILD_ERROR && other->kind < VERDICT_BUILD_ERROR))
            best = other;
    }
    return best;
}

/* An edit must make every part right. In the lab, whose `verdicts` are given, it must only keep
 * right those that are. */
static void fix_part(verdict *result, solution_plan plan, const vector *verdicts,
                     const grading *how, double started) {
    vector *others = vector_new();
    for (size_t i = 0; i < plan.rules->parts->count; i++) {
        const part *each = part_at(plan.rules, i);
        if (each->name == result->part)
            plan.asked = each;
        else if (!verdicts || ((const verdict *)verdicts->items[i])->kind == VERDICT_CORRECT)
            vector_add(others, each);
    }
    look_for_fix(result, &plan, others, &how->fixing, how->exam.seed, started);
}

/* Each part that has a bug gets its own edit, and its own time. No small edit turns one search into
 * another. */
static void fix_lab(verdict *result, solution_plan plan, const grading *how, double started) {
    for (size_t i = 0; i < result->parts->count; i++) {
        verdict *each = result->parts->items[i];
        if (!each->example ||
            answers_as(part_at(plan.rules, i), each->failure, each->failure->steps))
            continue;
        fix_part(each, plan, result->parts, how, started);
        started = seconds_now();
    }
    *result = *verdict_of_parts(result->parts);
}

verdict *judge_submission(const submission *work, const grading *how) {
    double started = seconds_now();
    solution_plan plan = {work, how->rules, NULL, how->running, how->time_limit};
    verdict *result =
        how->rules ? judge_as(plan, how->rules, &how->exam) : judge_as_detected(plan, &how->exam);
    const language *spoken = language_of_submission(work, how->rules);
    result->path = text_copy(work->label);
    result->language = spoken ? spoken->name : work->files ? NULL : "command";
    for (size_t i = 0; result->parts && i < result->parts->count; i++) {
        verdict *each = result->parts->items[i];
        each->path = result->path;
        each->language = result->language;
        each->problem = result->problem;
    }
    const char *built = spoken && work->main ? name_when_built(how->rules, spoken) : NULL;
    if (built && !file_set_find(work->files, built))
        rename_in_verdict(result, built, base_name(work->main));
    if (how->fixing.hints == HINT_NOTHING || !work->files || !result->example ||
        (!result->parts && only_leaks(result->failure)))
        return result;
    plan.rules = how->rules ? how->rules : built_in_problem(result->problem);
    if (result->parts)
        fix_lab(result, plan, how, started);
    else
        fix_part(result, plan, NULL, how, started);
    return result;
}
