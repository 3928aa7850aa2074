/* From what a solution does on the cases to its verdict, and to the failure that is shown. */
#include "check/core/examination.h"

#include "check/core/algorithm.h"
#include "check/core/case_runs.h"
#include "check/core/cases/shrink.h"
#include "check/core/lab/cases.h"
#include "check/core/leftovers.h"
#include "check/core/scoring.h"
#include "support/translation.h"

enum { SHRINK_SECONDS = 10 };

/* How many of the small cases a function also gets after another call. */
enum { SECOND_CALLS = 8 };

typedef struct {
    trial *job;
    const exam_options *how;
    vector *seen; /* observations, in the order run */
    verdict *result;
    case_set cases; /* both NULL for one case alone */
} examination;

static bool is_right_so_far(const examination *exam) {
    for (size_t i = 0; i < exam->seen->count; i++)
        if (!is_right(exam->seen->items[i]))
            return false;
    return true;
}

/* Where a program's input holds several pairs or lists, the later ones must be right too. */
static void run_repeated(examination *exam, const puzzle *input) {
    for (repetition after = AFTER_A_PAIR; after <= AFTER_A_LIST; after++)
        if (can_repeat(exam->job->asked, after) && is_right_so_far(exam))
            vector_add(exam->seen, observe(exam->job, input, after));
}

/* The failure of that kind with the fewest words, or NULL. */
static const observation *smallest(const examination *exam, outcome_kind kind) {
    const observation *least = NULL;
    for (size_t i = 0; i < exam->seen->count; i++) {
        const observation *one = exam->seen->items[i];
        if (one->run.kind == kind && !is_right(one) &&
            (!least || one->input->words->count < least->input->words->count))
            least = one;
    }
    return least;
}

static void show_counterexample(examination *exam, const observation *failure) {
    const problem *rules = exam->job->rules;
    const puzzle *input = failure->input;
    bool is_named = is_on_dictionary(rules, input);
    counterexample made = {.begin = input->begin,
                           .target = input->target,
                           .words = is_named ? NULL : input->words,
                           .dictionary = is_named ? rules->dictionary_name : NULL,
                           .expected =
                               describe_expected(rules, exam->job->asked, input, failure->steps),
                           .got = failure->run.given.shown,
                           .ladder = puzzle_ladder(rules, input),
                           .objection = failure->objection,
                           .standard_input = failure->run.standard_input,
                           .standard_error = failure->run.standard_error};
    exam->result->example = COPY_OF(made);
    exam->result->failure = failure;
    exam->result->part = exam->job->asked->name;
}

static void explain(examination *exam, verdict_kind kind, const mistake *named,
                    const char *otherwise) {
    exam->result->kind = kind;
    exam->result->passed = false;
    exam->result->cause = named ? named->id : NULL;
    exam->result->explanation = named ? named->advice : otherwise;
    if (named && named->measured)
        vector_add(exam->result->notes, named->measured);
}

typedef struct {
    trial *job;
    const observation *failure;
    double deadline; /* for the trial's `elapsed` */
} shrinking;

static bool fails_alike(const puzzle *input, void *data) {
    shrinking *state = data;
    const observation *before = state->failure;
    if (state->job->elapsed > state->deadline ||
        (puzzle_steps(state->job->rules, input) == NO_LADDER) != (before->steps == NO_LADDER))
        return false;
    const observation *one = observe(state->job, input, before->after);
    if (one->run.kind == before->run.kind && (is_right(before) ? only_leaks(one) : !is_right(one)))
        state->failure = one;
    return state->failure == one;
}

/* Finds the line of a crash or a hang. A sanitizer can also tell a full stack from the other
 * reasons for a segmentation fault. */
static void locate(examination *exam, const observation *failure) {
    const subject *solution = exam->job->solution;
    if (!solution->look_closer || failure->objection)
        return;
    request again = {failure->earlier, failure->input, seconds_for(exam->job, failure->input), 0};
    sighting seen = solution->look_closer(solution->self, &again, &failure->run);
    if (seen.place.file)
        exam->result->location = seen.place;
    if (seen.crash)
        exam->result->example->got = seen.crash;
    if (!seen.sanitizer_says)
        return;
    add_note(exam->result, _("When the code is compiled with sanitizers, they report: %s"),
             seen.sanitizer_says);
    observation told = *failure;
    told.run.given.shown = seen.sanitizer_says;
    const mistake *named =
        first_to_fix(diagnose(exam->job, &(vector){(void *[]){&told}, 1, 0}, NULL), failure);
    if (named)
        explain(exam, VERDICT_CRASH, named, NULL);
}

static void report_failure(examination *exam, const observation *first, const mistake *named) {
    trial *job = exam->job;
    shrinking state = {job, first, job->elapsed + SHRINK_SECONDS};
    if (!exam->how->only && !(named && named->is_quoted))
        shrink(first->input, job->rules, fails_alike, &state);
    show_counterexample(exam, state.failure);
    if (first->run.kind == ANSWERED)
        explain(exam, VERDICT_WRONG, named, state.failure->objection);
    else
        explain(exam, VERDICT_CRASH, named,
                is_program(job->asked) ? _("The code fails with an error.")
                                       : _("The code fails with an error instead of returning."));
    locate(exam, state.failure);
}

static void report_slowness(examination *exam, const observation *failure, const mistake *named,
                            bool on_small_case) {
    show_counterexample(exam, failure);
    if (on_small_case && failure->run.kind == TOO_LARGE)
        explain(exam, VERDICT_CRASH, named, _("The code runs out of memory on a small input."));
    else if (on_small_case)
        explain(exam, VERDICT_SLOW, named,
                _("The code does not finish even on a small input. Look for an endless loop, such "
                  "as a search that never marks words as visited. Or look for a place where the "
                  "code waits."));
    else
        explain(exam, VERDICT_SLOW, named,
                _("The code is right on every test case that it finished, but it is too slow on "
                  "this input."));
    if (on_small_case)
        locate(exam, failure);
    if (on_small_case && exam->how->allow_slow)
        add_note(exam->result,
                 _("--allow-slow does not accept a file that cannot finish a small input."));
    exam->result->only_slow = !on_small_case;
    exam->result->passed = exam->how->allow_slow && !on_small_case;
}

static const puzzle *case_named(const vector *cases, const char *name) {
    for (size_t i = 0; i < cases->count; i++)
        if (same_text(((const puzzle *)cases->items[i])->name, name))
            return cases->items[i];
    return cases->items[0];
}

/* Judges start afresh often enough to accept this, so it is only a warning. */
static void try_second_calls(examination *exam, const vector *small) {
    const problem *rules = exam->job->rules;
    for (size_t i = 0; i < MIN(SECOND_CALLS, small->count); i++) {
        const puzzle *input = small->items[i];
        const puzzle *earlier =
            rules->list_is_a_file ? input : case_named(small, i % 2 ? CASE_EXAMPLE : CASE_ONE_STEP);
        request twice = {earlier, input, exam->job->seconds, 0};
        if (!is_right(observe_request(exam->job, &twice, puzzle_steps(rules, input)))) {
            exam->result->keeps_state = true;
            add_note(
                exam->result,
                _("Warning: the function fails when it is called a second time, so it keeps state "
                  "between calls. Reset the global variables at the start of the function."));
            return;
        }
    }
}

static const char *example_of(const trial *job, const observation *one) {
    enum { FITS_A_LINE = 8 };
    const puzzle *input = one->input;
    if (input->words->count > FITS_A_LINE || one->run.kind != ANSWERED || one->after != ALONE)
        return "";
    return text_format(_(" From %s to %s through [%s], the code gives %s instead of %s."),
                       input->begin, input->target, text_join(input->words, ", "),
                       one->run.given.shown,
                       _(describe_expected(job->rules, job->asked, input, one->steps)));
}

/* Adds a note for each mistake but `first`, which may be NULL. */
static void note_other_mistakes(verdict *result, const trial *job, const vector *mistakes,
                                const mistake *first) {
    const observation *shown = result->failure;
    size_t named = first != NULL, later = 0;
    for (size_t i = 0; i < mistakes->count; i++) {
        const mistake *each = mistakes->items[i];
        bool has_ladder = each->witness->steps != NO_LADDER;
        bool is_shown = first ? each == first
                              : !each->id && shown->run.kind == ANSWERED &&
                                    has_ladder == (shown->steps != NO_LADDER);
        const char *example = example_of(job, each->witness);
        if (is_shown)
            continue;
        if (each->id && later < MOST_LATER_CAUSES)
            result->later_causes[later++] = each->id;
        if (each->id)
            add_note(result,
                     named++ == 1 ? _("The code has a second bug. %s%s")
                                  : _("Here is one more thing to fix. %s%s"),
                     each->advice, example);
        else
            add_note(result,
                     has_ladder ? _("The code is also wrong on an input that has a ladder.%s")
                                : _("The code is also wrong on an input that has no ladder.%s"),
                     example);
    }
}

static void note_slowness(verdict *result, const observation *slow) {
    add_note(result, _("The code is also slow: on %zu words, %s."), slow->input->words->count,
             slow->run.given.shown);
}

static void conclude(examination *exam, bool hangs) {
    const observation *wrong = smallest(exam, ANSWERED), *crash = smallest(exam, CRASHED);
    const observation *slow =
        smallest(exam, TOO_SLOW) ? smallest(exam, TOO_SLOW) : smallest(exam, TOO_LARGE);
    const observation *worst = wrong ? wrong : crash ? crash : slow;
    exam->result->cases = exam->seen->count;
    if (!worst)
        return;
    exam->result->slow_from = slow ? MAX(slow->input->words->count, 1) : 0;
    exam->result->never_right = true;
    for (size_t i = 0; i < exam->seen->count; i++)
        if (is_right(exam->seen->items[i]) && observation_at(exam->seen, i)->steps > 1)
            exam->result->never_right = false;
    leftovers left =
        wrong && exam->cases.small ? look_for_leftovers(exam->job, exam->seen) : (leftovers){0};
    const vector *mistakes = left.blame.id ? diagnose(&left.job, left.seen, exam->cases.small)
                                           : diagnose(exam->job, exam->seen, exam->cases.small);
    const mistake *first = left.blame.id ? &left.blame : first_to_fix(mistakes, worst);
    if (left.blame.id)
        exam->result->location = left.first_call;
    if (worst == slow)
        report_slowness(exam, slow, first, hangs);
    else
        report_failure(exam, first ? first->witness : worst, first);
    note_other_mistakes(exam->result, exam->job, mistakes, first);
    if (wrong && crash)
        add_note(exam->result, _("The code also crashes on other inputs: %s"),
                 crash->run.given.shown);
    if (slow && worst != slow)
        note_slowness(exam->result, slow);
}

/* Any other failure comes first, unless it is slowness. */
static void report_leak(examination *exam) {
    const observation *first = NULL;
    for (size_t i = 0; i < exam->seen->count && !first; i++)
        first = only_leaks(exam->seen->items[i]) ? exam->seen->items[i] : NULL;
    if (!first)
        return;
    if (exam->result->kind > VERDICT_SLOW) {
        add_note(exam->result, _("The code also leaks memory."));
        return;
    }
    const observation *slow = exam->result->kind == VERDICT_SLOW ? exam->result->failure : NULL;
    exam->result->notes = vector_new();
    exam->result->only_slow = false;
    shrinking state = {exam->job, first, exam->job->elapsed + SHRINK_SECONDS};
    if (!exam->how->only)
        shrink(first->input, exam->job->rules, fails_alike, &state);
    show_counterexample(exam, state.failure);
    exam->result->example->got =
        text_format(_("%s, and %zu bytes are never freed"), state.failure->run.given.shown,
                    state.failure->run.leaked);
    const mistake leak = {
        .id = "leaks-memory",
        .advice = _("The answer is right, but the code leaks memory, which the problem forbids. "
                    "Free each block that you allocate, on every way out of the function.")};
    explain(exam, VERDICT_CRASH, &leak, NULL);
    locate(exam, state.failure);
    if (slow)
        note_slowness(exam->result, slow);
}

/* ---- The lab ---- */

static void earn_nothing(examination *exam, group_outcome why) {
    if (exam->how->scored)
        exam->result->groups = score_nothing(exam->job, &exam->cases, why);
}

/* Returns whether the verdict is settled. */
static bool report_missing(examination *exam, const puzzle *input) {
    const part *asked = exam->job->asked;
    if (!asked->search || !observe(exam->job, input, ALONE)->is_not_written)
        return false;
    explain(exam, VERDICT_MISSING, NULL, _("This search is not written yet."));
    earn_nothing(exam, GROUP_NOT_WRITTEN);
    return true;
}

/* The wrong search earns nothing, however many of its answers are right. A wrong answer is still
 * shown first. Returns whether there is a fault in the order. */
static bool report_order(examination *exam) {
    objection_to_order found = object_to_order(exam->job->asked, exam->seen);
    if (!found.witness)
        return false;
    earn_nothing(exam, GROUP_OUT_OF_ORDER);
    if (exam->result->kind > VERDICT_SLOW) {
        add_note(exam->result, "%s %s", found.explanation, found.witness->order.proof);
        return true;
    }
    observation shown = *(exam->how->only ? found.witness : smallest_witness(exam->job, &found));
    shown.objection = shown.order.proof;
    exam->result->notes = vector_new();
    exam->result->cases = exam->seen->count;
    show_counterexample(exam, COPY_OF(shown));
    explain(exam, VERDICT_WRONG, &(mistake){.id = found.cause, .advice = found.explanation}, NULL);
    return true;
}

/* ---- All the cases, or one ---- */

static void run_case_set(examination *exam) {
    case_set cases = exam->cases =
        cases_for_part(exam->job->rules, exam->job->asked, exam->how->seed);
    if (cases.small->count == 0) {
        exam->result =
            verdict_new(VERDICT_NOT_RUN, "no generated test case fits the problem's rules; allow a "
                                         "wider range in its list size or word length");
        return;
    }
    if (report_missing(exam, cases.small->items[0]))
        return;
    case_runs runs = {exam->job, exam->seen, .is_scored = exam->how->scored};
    bool hangs = run_small_cases(&runs, cases.small);
    for (size_t i = 0; i < MIN(REPEATED_INPUTS, cases.small->count); i++)
        run_repeated(exam, cases.small->items[i]);
    hangs = hangs || smallest(exam, TOO_SLOW);
    if (is_right_so_far(exam) && report_order(exam))
        return;
    if (!hangs)
        run_heavy_cases(&runs, cases.heavy);
    if (exam->how->scored)
        exam->result->groups = score_groups(exam->job, &cases, exam->how, exam->seen);
    conclude(exam, hangs);
    report_leak(exam);
    if (!report_order(exam) && exam->result->kind <= VERDICT_SLOW && !hangs &&
        !exam->job->solution->language.whole_program)
        try_second_calls(exam, cases.small);
}

/* Tells a hang from slowness as the full run did, whose seed a replay does not know. */
static bool replay_hangs(examination *exam, puzzle *input) {
    enum { FEW_WORDS = 10 };
    case_set cases = cases_for_part(exam->job->rules, exam->job->asked, exam->how->seed);
    const puzzle *heavy = same_case_in(cases.heavy, input);
    if (heavy) {
        input->name = heavy->name;
        return false;
    }
    if (input->words->count <= FEW_WORDS || same_case_in(cases.small, input))
        return true;
    return is_slow_on_any(exam->job, cases.small);
}

static void run_one_case(examination *exam, const replayed_case *only) {
    const problem *rules = exam->job->rules;
    if (!only->words && !rules->dictionary) {
        exam->result =
            verdict_new(VERDICT_NOT_RUN,
                        text_format("that case needs --words, as %s has no dictionary of its own",
                                    rules->name));
        return;
    }
    puzzle *input = only->words ? puzzle_of("replayed", only->begin, only->target, only->words)
                                : puzzle_on_dictionary(rules, only->begin, only->target);
    const char *why = why_illegal(rules, input);
    if (why) {
        exam->result = verdict_new(
            VERDICT_NOT_RUN,
            text_format(
                "that case is not legal on %s: %s. It takes %zu to %zu distinct words of %zu to "
                "%zu letters",
                rules->name, why, rules->list_size.least, rules->list_size.most,
                rules->word_length.least, rules->word_length.most));
        return;
    }
    if (!suits_part(exam->job->asked, input)) {
        add_note(exam->result,
                 _("This input has too many paths for backtracking, so it was not run."));
        return;
    }
    if (report_missing(exam, input))
        return;
    const observation *one = exam->result->failure = observe(exam->job, input, ALONE);
    vector_add(exam->seen, one);
    run_repeated(exam, input);
    conclude(exam, never_ends(one) && replay_hangs(exam, input));
    report_leak(exam);
    report_order(exam);
}

verdict *examine(trial *job, const exam_options *given) {
    exam_options *how = COPY_OF(*given);
    how->allow_slow |= job->asked->allow_slow;
    examination exam = {job, how, vector_new(), .result = verdict_new(VERDICT_CORRECT, NULL)};
    job->looks_for_slips = how->scored && (how->partial || job->rules->partial_credit);
    if (how->only)
        run_one_case(&exam, how->only);
    else
        run_case_set(&exam);
    /* More time cannot fix a wrong answer, but it may earn a group's points. */
    verdict_kind kind = exam.result->kind;
    exam.result->near_miss =
        job->near_miss && (how->scored ? kind != VERDICT_CORRECT : kind == VERDICT_SLOW);
    return exam.result;
}
