/* Check: the core's examination of the code in the editor. */
#include "browser/wasm/solution.h"
#include "check/core/examination.h"
#include "check/core/lab/cases.h"
#include "support/translation.h"

/* The program's default seed. */
enum { SEED = 0 };

/* Long enough to see where a loop spins. */
#define SECONDS_TO_TRACE 0.4

static void tell_example(const counterexample *example) {
    tell_text("begin", example->begin);
    tell_text("target", example->target);
    tell_text("words", text_join(example->words, ", "));
    tell_text("expected", _(example->expected));
    tell_text("ladder", example->ladder ? text_join(example->ladder, " → ") : NULL);
    tell_text("got", example->got);
    tell_text("objection", example->objection);
}

static void tell_verdict(const verdict *result) {
    tell_text("verdict", verdict_name(result->kind));
    tell_text("cause", result->cause);
    tell_text("explanation", result->explanation);
    tell_text("notes", text_join(result->notes, "\n"));
    tell_number("cases", (double)result->cases);
    if (result->location.line)
        tell_number("line", result->location.line);
    if (result->example)
        tell_example(result->example);
}

/* Runs one input again, so that the page can show what it prints and where it fails. */
static void trace(const page_solution *built, const verdict *result) {
    const trial *job = &built->job;
    const puzzle *shown = result->failure && !result->only_slow
                              ? result->failure->input
                              : cases_for_part(job->rules, job->asked, SEED).small->items[0];
    bool hangs = result->failure && !result->only_slow && never_ends(result->failure);
    run_solution(built,
                 &(request){.input = shown, .seconds = hangs ? SECONDS_TO_TRACE : job->seconds},
                 TRACED_RUN);
    tell_text("tracedOn", text_format("%s → %s", shown->begin, shown->target));
}

/* Tells each part's verdict as an item, and then the verdict of the whole. A slower runtime
 * gets `slowdown` times the problem's time limit. */
EXPORTED void check_solution(size_t problem_number, const char *deeper_recursion, double slowdown) {
    const problem *rules = &page_problems[problem_number];
    vector *parts = vector_new();
    while (parts->count < rules->parts->count) {
        const part *asked = part_at(rules, parts->count);
        page_solution *built = page_solution_new(
            rules, asked, (traits){.deeper_recursion = deeper_recursion, .restarts_quickly = true},
            rules->time_limit * slowdown);
        verdict *result = examine(&built->job, &(exam_options){.seed = SEED});
        if (result->kind != VERDICT_MISSING)
            trace(built, result);
        tell_text("part", asked->name);
        tell_verdict(result);
        tell_item();
        vector_add(parts, result);
    }
    tell_verdict(verdict_of_parts(parts));
}
