#include "check/verdict.h"

#include "check/cases/cases.h"
#include "check/cases/shrink.h"
#include "check/explain/diagnosis.h"
#include "support/clock.h"
#include "support/json.h"

/* A solution that hangs on some small cases may be wrong on others, but each hang takes time. */
enum { MAX_SMALL_TIME_OUTS = 2, MAX_CRASHES = 20, SHRINK_SECONDS = 10 };

typedef struct {
    runner run;
    const judge *rules;
    GArray *seen; /* observations, in the order run */
    json_t *verdict;
} trial;

static json_t *verdict_new(const char *path, const char *name, const char *explanation) {
    return json_pack("{so sn sn ss sb sn so sn s[] sb si}", "path", json_text(path), "language",
                     "problem", "verdict", name, "passed", 0, "cause", "explanation",
                     json_text(explanation), "counterexample", "notes", "keeps_state", 0,
                     "case_set", CASE_SET_VERSION);
}

json_t *not_run(const char *path, const char *why) {
    return verdict_new(path, "not-run", why);
}

static void set_text(trial *job, const char *key, const char *text) {
    json_object_set_new(job->verdict, key, json_text(text));
}

G_GNUC_PRINTF(2, 3)
static void add_note(trial *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(json_object_get(job->verdict, "notes"), json_text(text));
}

static observation observe(trial *job, const puzzle *earlier, const puzzle *input) {
    return (observation){input, puzzle_steps(input), runner_call(&job->run, earlier, input)};
}

static bool is_right(const trial *job, const observation *one) {
    return returned(&one->result, answer_for(job->rules, one->steps));
}

static bool is_over_limit(const observation *one) {
    return one->result.kind == TOO_SLOW || one->result.kind == TOO_LARGE;
}

/* Returns how many went over a limit. */
static size_t run_cases(trial *job, const GPtrArray *cases, size_t allowed_time_outs) {
    size_t time_outs = 0, crashes = 0;
    for (size_t i = 0; i < cases->len && time_outs < allowed_time_outs && crashes < MAX_CRASHES;
         i++) {
        observation one = observe(job, NULL, cases->pdata[i]);
        time_outs += is_over_limit(&one);
        /* Starting a driver again costs far more than a case does. */
        crashes += one.result.kind != CRASHED ? 0 : job->run.driver.pid ? 1 : MAX_CRASHES / 2;
        g_array_append_val(job->seen, one);
    }
    return time_outs;
}

/* The failure of that kind with the fewest words, or NULL. */
static const observation *smallest(const trial *job, outcome_kind kind) {
    const observation *least = NULL;
    for (size_t i = 0; i < job->seen->len; i++) {
        const observation *one = &g_array_index(job->seen, observation, i);
        if (one->result.kind == kind && !is_right(job, one) &&
            (!least || one->input->words->len < least->input->words->len))
            least = one;
    }
    return least;
}

static json_t *strings_of(const char *const *texts, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, json_string(texts[i]));
    return array;
}

static char *replay_command(const trial *job, const puzzle *input) {
    const char *path = json_string_value(json_object_get(job->verdict, "path"));
    g_autofree char *safe = g_strconcat(*path == '-' ? "./" : "", path, NULL);
    bool plain = !safe[strspn(safe, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./+-")];
    g_autofree char *quoted = plain ? g_strdup(safe) : g_shell_quote(safe);
    g_autofree char *words = puzzle_words(input, ",");
    const run_options *options = &job->run.options;
    g_autofree char *limit = g_strdup_printf(" --time-limit %g", options->time_limit);
    return g_strdup_printf("ladder check %s%s --problem %s%s%s --begin %s --target %s -w %s",
                           job->run.written_in == &command_language ? "--command " : "", quoted,
                           job->rules->name, options->sanitize ? " --sanitize" : "",
                           options->time_limit == DEFAULT_TIME_LIMIT ? "" : limit, input->begin,
                           input->target, words);
}

static void show_counterexample(trial *job, const observation *failure) {
    const puzzle *input = failure->input;
    const outcome *result = &failure->result;
    g_autoptr(reference) oracle = reference_new(input->words);
    g_autofree const char **ladder = reference_ladder(oracle, input->begin, input->target);
    g_autofree char *replay = replay_command(job, input);
    json_t *got = result->is_number ? json_integer(result->number) : json_text(result->text);
    json_object_set_new(
        job->verdict, "counterexample",
        json_pack("{ss ss so si so so ss}", "begin", input->begin, "target", input->target, "words",
                  strings_of((const char *const *)input->words->pdata, input->words->len),
                  "expected", answer_for(job->rules, failure->steps), "got", got, "ladder",
                  ladder ? strings_of(ladder, (size_t)failure->steps + 1) : json_null(), "replay",
                  replay));
}

static void explain(trial *job, const char *verdict, const cause *named, const char *symptom) {
    set_text(job, "verdict", verdict);
    set_text(job, "cause", named ? named->id : NULL);
    set_text(job, "explanation", named ? named->sentence : symptom);
}

typedef struct {
    trial *job;
    observation failure;
    double deadline;
} shrinking;

static bool fails_alike(const puzzle *input, void *data) {
    shrinking *state = data;
    if (seconds_now() > state->deadline ||
        (puzzle_steps(input) == NO_LADDER) != (state->failure.steps == NO_LADDER))
        return false;
    observation one = observe(state->job, NULL, input);
    bool alike = one.result.kind == state->failure.result.kind && !is_right(state->job, &one);
    if (alike)
        state->failure = one;
    return alike;
}

static const char *symptom_of(const trial *job, const observation *failure) {
    if (failure->result.kind != ANSWERED)
        return "It fails with an error instead of returning.";
    if (!failure->result.is_number)
        return "It returns something that is not a whole number.";
    if (failure->steps == NO_LADDER)
        return "It does not return 0 although no ladder exists.";
    if (failure->result.number == 0)
        return "It returns 0 although a ladder exists.";
    return failure->result.number > answer_for(job->rules, failure->steps)
               ? "Its answer is longer than the shortest ladder."
               : "Its answer is shorter than any ladder.";
}

static void report_failure(trial *job, const observation *first, bool may_shrink) {
    shrinking state = {job, *first, seconds_now() + SHRINK_SECONDS};
    g_autoptr(puzzle) smaller =
        may_shrink ? shrink(first->input, job->rules, fails_alike, &state) : NULL;
    state.failure.input = smaller ? smaller : first->input;
    show_counterexample(job, &state.failure);
    bool ladder_exists = first->steps != NO_LADDER;
    if (first->result.kind == ANSWERED)
        explain(job, "wrong", diagnose_answers(job->rules, job->seen, ladder_exists),
                symptom_of(job, &state.failure));
    else
        explain(job, "crash", diagnose_crash(&state.failure.result),
                symptom_of(job, &state.failure));
    if (job->run.lacks_a_return)
        add_note(job, "The compiler warns that a function can end without returning a value.");
    const cause *other = diagnose_answers(job->rules, job->seen, !ladder_exists);
    if (other && !g_str_equal(other->id, text_at(job->verdict, "cause")))
        add_note(job, "It has a second mistake. %s", other->sentence);
}

static void report_slowness(trial *job, const observation *failure, bool on_small_case,
                            const grading *how) {
    show_counterexample(job, failure);
    if (on_small_case && failure->result.kind == TOO_LARGE)
        explain(job, "crash", NULL, "It runs out of memory on a small input.");
    else if (on_small_case)
        explain(job, "slow", NULL,
                "It does not finish even on a small input: look for an endless loop, such as a "
                "search that never marks the words it has seen, or a wait.");
    else
        explain(job, "slow", diagnose_slowness(failure->input),
                "It is right wherever it finished, but too slow on this input.");
    if (on_small_case && how->allow_slow)
        add_note(job, "--allow-slow does not cover a file that cannot finish a small input.");
    json_object_set_new(job->verdict, "passed", json_boolean(how->allow_slow && !on_small_case));
}

/* Both judges start afresh often enough to accept this, so it is only a warning. */
static void try_second_calls(trial *job, const GPtrArray *small) {
    for (size_t i = 0; i < 8; i++) {
        observation again = observe(job, small->pdata[i % 2 ? 0 : 4], small->pdata[i]);
        if (!is_right(job, &again)) {
            json_object_set_new(job->verdict, "keeps_state", json_true());
            add_note(job, "Warning: it breaks when called a second time, so it keeps state between "
                          "calls. Reset its globals at the start.");
            return;
        }
    }
}

static void judge_solution(trial *job, const grading *how) {
    g_auto(case_set) cases = cases_for(job->rules, how->running.seed);
    bool hangs = false;
    if (how->only) {
        observation one = observe(job, NULL, how->only);
        g_array_append_val(job->seen, one);
    } else {
        hangs = run_cases(job, cases.small, MAX_SMALL_TIME_OUTS) > 0;
        if (!hangs)
            run_cases(job, cases.heavy, 1);
    }
    const observation *wrong = smallest(job, ANSWERED), *crash = smallest(job, CRASHED);
    const observation *slow =
        smallest(job, TOO_SLOW) ? smallest(job, TOO_SLOW) : smallest(job, TOO_LARGE);
    if (wrong || crash) {
        report_failure(job, wrong ? wrong : crash, !how->only);
        if (wrong && crash)
            add_note(job, "It also crashes on other inputs: %s", crash->result.text);
        if (slow)
            add_note(job, "It is also slow: on %u words, %s.", slow->input->words->len,
                     slow->result.text);
    } else if (slow) {
        report_slowness(job, slow, hangs, how);
    } else {
        set_text(job, "verdict", "correct");
        json_object_set_new(job->verdict, "passed", json_true());
    }
    if (!wrong && !crash && !hangs && !how->only)
        try_second_calls(job, cases.small);
    json_object_set_new(job->verdict, "cases", json_integer(job->seen->len));
}

static json_t *grade_once(const char *path, const grading *how, bool *may_be_leetcode) {
    trial job = {.seen = g_array_new(FALSE, FALSE, sizeof(observation)),
                 .verdict = not_run(path, NULL)};
    runner_start(&job.run, path, how->is_command, &how->running);
    job.rules = job.run.options.rules;
    if (job.run.state == READY && how->only && !is_legal(job.rules, how->only)) {
        g_autofree char *why =
            g_strdup_printf("that case is not legal on %s: it takes %zu to %zu distinct words, all "
                            "of %zu to %zu letters "
                            "a-z, and two different ends",
                            job.rules->name, job.rules->min_words, job.rules->max_words,
                            job.rules->min_length, job.rules->max_length);
        set_text(&job, "explanation", why);
    } else if (job.run.state == READY) {
        judge_solution(&job, how);
    }
    if (job.run.state != READY) { /* perhaps only by now, which voids all that was seen */
        json_decref(job.verdict);
        job.verdict = verdict_new(path, job.run.state == BUILD_FAILED ? "build-error" : "not-run",
                                  job.run.problem);
    }
    set_text(&job, "language", job.run.written_in ? job.run.written_in->name : NULL);
    set_text(&job, "problem", job.rules ? job.rules->name : NULL);
    *may_be_leetcode = job.run.may_be_leetcode;
    runner_clear(&job.run);
    g_array_unref(job.seen);
    return job.verdict;
}

json_t *grade(const char *path, const grading *how) {
    bool may_be_leetcode;
    json_t *verdict = grade_once(path, how, &may_be_leetcode);
    if (!may_be_leetcode || flag_at(verdict, "passed"))
        return verdict;
    /* It has both judges' functions, and is right if it is right for either. */
    grading other = *how;
    other.running.rules = &leetcode;
    json_t *second = grade_once(path, &other, &may_be_leetcode);
    bool better = flag_at(second, "passed");
    json_decref(better ? verdict : second);
    return better ? second : verdict;
}
