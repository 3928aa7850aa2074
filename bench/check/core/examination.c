/* Running a built solution on the cases, and choosing the failure to show. */
#include "check/core/cases/cases.h"
#include "check/core/cases/shrink.h"
#include "check/core/explain/diagnosis.h"
#include "check/core/leftovers.h"
#include "check/core/mistakes.h"
#include "check/core/scoring.h"
#include "check/judge.h"
#include "check/run/place.h"
#include "support/clock.h"
#include "support/text.h"
#include "support/translation.h"

/* A solution that hangs on some small cases may be wrong on others, but each hang takes time. */
enum { MAX_SMALL_TIME_OUTS = 2, MAX_CRASHES = 20, SHRINK_SECONDS = 10 };

/* A solution that is known to be wrong is not run on and on, if each case takes it long.
 * Where it is scored, it is: no score may depend on the clock. */
enum { SECONDS_ONCE_WRONG = 2 };

/* How many of the small cases are also run after another. */
enum { SECOND_CALLS = 8, REPEATED_INPUTS = 12 };

typedef struct {
    trial *job;
    const submission *work;
    const grading *how;
    GArray *seen; /* observations, in the order run */
    verdict *result;
    const GPtrArray *small; /* of the case set; NULL for one case alone */
} examination;

static bool is_over_limit(const observation *one) {
    return one->kind == TOO_SLOW || one->kind == TOO_LARGE;
}

/* Returns how many went over a limit. */
static size_t run_cases(examination *exam, const GPtrArray *cases, size_t allowed_time_outs) {
    size_t time_outs = 0, crashes = 0;
    bool is_wrong = false;
    double seconds_wrong = 0;
    for (size_t i = 0; i < cases->len && time_outs < allowed_time_outs && crashes < MAX_CRASHES &&
                       seconds_wrong < SECONDS_ONCE_WRONG;
         i++) {
        observation one = observe(exam->job, cases->pdata[i], ALONE);
        time_outs += is_over_limit(&one);
        is_wrong = is_wrong || (one.kind == ANSWERED && !is_right(&one));
        seconds_wrong += is_wrong && !exam->how->scored ? one.nanoseconds / 1e9 : 0;
        /* Starting a driver again costs far more than a case does. */
        crashes += one.kind != CRASHED ? 0 : exam->job->run.driver.pid ? 1 : MAX_CRASHES / 2;
        g_array_append_val(exam->seen, one);
    }
    return time_outs;
}

static bool is_right_so_far(const examination *exam) {
    for (size_t i = 0; i < exam->seen->len; i++)
        if (!is_right(&g_array_index(exam->seen, observation, i)))
            return false;
    return true;
}

/* Where a program's input holds several pairs or lists, the later ones must be right too. */
static void run_repeated(examination *exam, const puzzle *input) {
    const dialogue *form = &exam->job->asked->program;
    for (repetition after = AFTER_A_PAIR; after <= AFTER_A_LIST && is_right_so_far(exam); after++) {
        if (after == AFTER_A_PAIR ? form->pair : form->set) {
            observation one = observe(exam->job, input, after);
            g_array_append_val(exam->seen, one);
        }
    }
}

/* The failure of that kind with the fewest words, or NULL. */
static const observation *smallest(const examination *exam, outcome_kind kind) {
    const observation *least = NULL;
    for (size_t i = 0; i < exam->seen->len; i++) {
        const observation *one = &g_array_index(exam->seen, observation, i);
        if (one->kind == kind && !is_right(one) &&
            (!least || one->input->words->len < least->input->words->len))
            least = one;
    }
    return least;
}

static void append_argument(GString *command, const char *option, const char *text) {
    g_autofree char *quoted = shell_argument(text);
    g_string_append_printf(command, "%s %s", option, quoted);
}

static char *replay_command(const examination *exam, const puzzle *input) {
    const problem *rules = exam->job->rules;
    const run_options *options = &exam->job->run.options;
    GString *command = g_string_new("ladder check");
    append_argument(command, exam->work->files ? "" : " --command", exam->work->label);
    append_argument(command, " --problem", rules->name);
    if (options->sanitize)
        g_string_append(command, " --sanitize");
    if (exam->how->allow_slow)
        g_string_append(command, " --allow-slow");
    if (options->memory_mib)
        g_string_append_printf(command, " --memory-limit %zu", options->memory_mib);
    if (options->time_limit != rules->time_limit)
        g_string_append_printf(command, " --time-limit %g", options->time_limit);
    g_string_append_printf(command, " --begin %s --target %s", input->begin, input->target);
    g_autofree char *words = is_on_dictionary(rules, input) ? NULL : puzzle_words(input, ",");
    if (words)
        append_argument(command, " -w", words);
    return g_string_free(command, FALSE);
}

static void show_counterexample(examination *exam, const observation *failure) {
    const problem *rules = exam->job->rules;
    const puzzle *input = failure->input;
    g_autofree char *words = is_on_dictionary(rules, input) ? NULL : puzzle_words(input, " ");
    counterexample made = {.begin = g_strdup(input->begin),
                           .target = g_strdup(input->target),
                           .words = words ? g_strsplit(words, " ", -1) : NULL,
                           .dictionary = words ? NULL : g_strdup(rules->dictionary_name),
                           .expected =
                               describe_expected(rules, exam->job->asked, input, failure->steps),
                           .got = g_strdup(failure->got),
                           .ladder = puzzle_ladder(rules, input),
                           .objection = g_strdup(failure->objection),
                           .standard_input = g_strdup(failure->standard_input),
                           .standard_error = g_strdup(failure->standard_error),
                           .replay = replay_command(exam, input)};
    exam->result->example = g_memdup2(&made, sizeof made);
}

static void explain(examination *exam, verdict_kind kind, const finding *named,
                    const char *otherwise) {
    exam->result->kind = kind;
    exam->result->passed = false;
    exam->result->cause = named ? g_strdup(named->id) : NULL;
    exam->result->explanation = g_strdup(named ? named->advice : otherwise);
    if (named && named->measured)
        add_note(exam->result, "%s", named->measured);
}

typedef struct {
    trial *job;
    observation failure;
    double deadline;
} shrinking;

static bool fails_alike(const puzzle *input, void *data) {
    shrinking *state = data;
    if (seconds_now() > state->deadline || (puzzle_steps(state->job->rules, input) == NO_LADDER) !=
                                               (state->failure.steps == NO_LADDER))
        return false;
    observation one = observe(state->job, input, state->failure.after);
    bool alike = one.kind == state->failure.kind && !is_right(&one);
    if (alike)
        state->failure = one;
    return alike;
}

static bool compiler_misses_a_return(const examination *exam) {
    /* A main may end without one, but it was renamed, and the compiler does not know. */
    const char *warnings = exam->job->run.build_output;
    return warnings && g_regex_match_simple(
                           "In (member )?function (?!.{1,12}solution_main_)[^\\n]*\\n"
                           "((?![^\\n]*In (member )?function)[^\\n]*\\n)*?[^\\n]*-Wreturn-type",
                           warnings, ON_BYTES, 0);
}

/* A sanitizer can tell a full stack from the other reasons for a segmentation fault. */
static void locate(examination *exam, const observation *failure) {
    g_autofree char *said = find_the_place(exam->result, exam->job, exam->work, failure);
    if (!said)
        return;
    add_note(exam->result, _("Built with sanitizers, it says: %s"), said);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(observation));
    g_array_append_vals(seen, failure, 1);
    g_array_index(seen, observation, 0).got = said;
    g_auto(diagnosis) found = diagnose(exam->job, seen, NULL);
    const finding *named = first_to_mend(&found, failure);
    if (named) {
        g_free(exam->result->cause);
        g_free(exam->result->explanation);
        explain(exam, VERDICT_CRASH, named, NULL);
    }
}

static void report_failure(examination *exam, const observation *first, const finding *named) {
    const trial *job = exam->job;
    shrinking state = {exam->job, *first, seconds_now() + SHRINK_SECONDS};
    g_autoptr(puzzle) smaller = exam->how->only || (named && named->is_quoted)
                                    ? NULL
                                    : shrink(first->input, job->rules, fails_alike, &state);
    state.failure.input = smaller ? smaller : first->input;
    show_counterexample(exam, &state.failure);
    if (first->kind == ANSWERED)
        explain(exam, VERDICT_WRONG, named, state.failure.objection);
    else
        explain(exam, VERDICT_CRASH, named,
                is_program(job->asked) ? _("It fails with an error.")
                                       : _("It fails with an error instead of returning."));
    locate(exam, &state.failure);
    if (compiler_misses_a_return(exam))
        add_note(exam->result,
                 _("The compiler warns that a function can end without returning a value."));
}

static void report_slowness(examination *exam, const observation *failure, const finding *named,
                            bool on_small_case) {
    show_counterexample(exam, failure);
    if (on_small_case && failure->kind == TOO_LARGE)
        explain(exam, VERDICT_CRASH, named, _("It runs out of memory on a small input."));
    else if (on_small_case)
        explain(exam, VERDICT_SLOW, named,
                _("It does not finish even on a small input: look for an endless loop, such as a "
                  "search that never marks the words it has seen, or a wait."));
    else
        explain(exam, VERDICT_SLOW, named,
                _("It is right wherever it finished, but too slow on this input."));
    if (on_small_case)
        locate(exam, failure);
    if (on_small_case && exam->how->allow_slow)
        add_note(exam->result,
                 _("--allow-slow does not cover a file that cannot finish a small input."));
    exam->result->passed = exam->how->allow_slow && !on_small_case;
}

static const puzzle *case_named(const GPtrArray *cases, const char *name) {
    for (size_t i = 0; i < cases->len; i++)
        if (g_str_equal(((const puzzle *)cases->pdata[i])->name, name))
            return cases->pdata[i];
    return cases->pdata[0];
}

/* Judges start afresh often enough to accept this, so it is only a warning. */
static void try_second_calls(examination *exam, const GPtrArray *small) {
    const problem *rules = exam->job->rules;
    for (size_t i = 0; i < MIN(SECOND_CALLS, small->len); i++) {
        const puzzle *input = small->pdata[i];
        /* One word file serves both calls, so there they are the same. */
        const puzzle *earlier =
            *rules->word_files ? input : case_named(small, i % 2 ? CASE_EXAMPLE : CASE_ONE_STEP);
        observation again = observe_call(exam->job, earlier, input, puzzle_steps(rules, input));
        if (!is_right(&again)) {
            exam->result->keeps_state = true;
            add_note(exam->result,
                     _("Warning: it breaks when called a second time, so it keeps state between "
                       "calls. Reset its globals at the start."));
            return;
        }
    }
}

static void conclude(examination *exam, bool hangs) {
    const observation *wrong = smallest(exam, ANSWERED), *crash = smallest(exam, CRASHED);
    const observation *slow =
        smallest(exam, TOO_SLOW) ? smallest(exam, TOO_SLOW) : smallest(exam, TOO_LARGE);
    const observation *worst = wrong ? wrong : crash ? crash : slow;
    exam->result->cases = exam->seen->len;
    if (!worst)
        return;
    g_auto(leftovers) left = {0};
    if (wrong && exam->small)
        look_for_leftovers(&left, exam->job, exam->work, exam->seen);
    g_auto(diagnosis) found = left.blame.id ? diagnose(&left.job, left.seen, exam->small)
                                            : diagnose(exam->job, exam->seen, exam->small);
    const finding *first = left.blame.id ? &left.blame : first_to_mend(&found, worst);
    if (left.blame.id)
        set_location(exam->result, exam->work->main, left.line);
    const observation *shown = first && worst != slow ? first->witness : worst;
    if (worst == slow)
        report_slowness(exam, slow, first, hangs);
    else
        report_failure(exam, shown, first);
    note_other_mistakes(exam->result, &found, first, shown);
    if (wrong && crash)
        add_note(exam->result, _("It also crashes on other inputs: %s"), crash->got);
    if (slow && worst != slow)
        add_note(exam->result, _("It is also slow: on %u words, %s."), slow->input->words->len,
                 slow->got);
}

static void run_case_set(examination *exam) {
    g_auto(case_set) cases = cases_for(exam->job->rules, exam->how->seed);
    if (cases.small->len == 0) {
        give_up(&exam->job->run, CANNOT_RUN,
                "no generated case fits the problem's rules; widen its list size or word length");
        return;
    }
    exam->small = cases.small;
    bool hangs = run_cases(exam, cases.small, MAX_SMALL_TIME_OUTS) > 0;
    for (size_t i = 0; i < MIN(REPEATED_INPUTS, cases.small->len); i++)
        run_repeated(exam, cases.small->pdata[i]);
    hangs = hangs || smallest(exam, TOO_SLOW);
    if (!hangs)
        run_cases(exam, cases.heavy, 1);
    if (exam->how->scored)
        score_groups(exam->job, &cases, exam->how->allow_slow, exam->seen, exam->result->groups);
    conclude(exam, hangs);
    if (exam->result->kind <= VERDICT_SLOW && !hangs && !exam->job->run.whole_program)
        try_second_calls(exam, cases.small);
}

static const puzzle *same_case_in(const GPtrArray *cases, const puzzle *input) {
    g_autofree char *words = puzzle_words(input, " ");
    for (size_t i = 0; i < cases->len; i++) {
        const puzzle *other = cases->pdata[i];
        g_autofree char *others = puzzle_words(other, " ");
        if (g_str_equal(words, others) && g_str_equal(input->begin, other->begin) &&
            g_str_equal(input->target, other->target))
            return other;
    }
    return NULL;
}

/* Tells a hang from slowness as the full run did, whose seed a replay does not know. */
static bool replay_hangs(examination *exam, puzzle *input) {
    enum { FEW_WORDS = 10 };
    g_auto(case_set) cases = cases_for(exam->job->rules, exam->how->seed);
    const puzzle *heavy = same_case_in(cases.heavy, input);
    if (heavy) {
        input->name = heavy->name;
        return false;
    }
    if (input->words->len <= FEW_WORDS || same_case_in(cases.small, input))
        return true;
    guint replayed = exam->seen->len;
    bool hangs = run_cases(exam, cases.small, 1) > 0;
    g_array_set_size(exam->seen, replayed);
    return hangs;
}

static void run_one_case(examination *exam, const replayed_case *only) {
    const problem *rules = exam->job->rules;
    if (!only->words && !rules->dictionary) {
        give_up(&exam->job->run, CANNOT_RUN,
                "that case needs --words, as %s has no dictionary of its own", rules->name);
        return;
    }
    g_autoptr(puzzle) input = only->words
                                  ? puzzle_of("replayed", only->begin, only->target, only->words)
                                  : puzzle_on_dictionary(rules, only->begin, only->target);
    const char *why = why_illegal(rules, input);
    if (why) {
        give_up(&exam->job->run, CANNOT_RUN,
                "that case is not legal on %s: %s. It takes %zu to %zu distinct words of %zu to "
                "%zu letters",
                rules->name, why, rules->list_size.least, rules->list_size.most,
                rules->word_length.least, rules->word_length.most);
        return;
    }
    observation one = observe(exam->job, input, ALONE);
    g_array_append_val(exam->seen, one);
    run_repeated(exam, input);
    conclude(exam, is_over_limit(&one) && replay_hangs(exam, input));
    record_the_run(exam->result, exam->job, exam->work, &one);
}

verdict *judge_trial(trial *job, const submission *work, const grading *how) {
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(observation));
    examination exam = {job, work, how, seen, verdict_new(work->label, VERDICT_CORRECT, NULL),
                        NULL};
    if (how->only)
        run_one_case(&exam, how->only);
    else
        run_case_set(&exam);
    return exam.result;
}
