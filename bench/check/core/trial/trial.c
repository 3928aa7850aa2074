#include "check/core/trial/trial.h"

#include "check/core/cases/slips.h"
#include "check/core/cases/spelling.h"

static const double SHORT_SECONDS = 0.08;

/* In the lab, the reply holds the calls of `neighbors` beside the answer. */
static void observe_calls(const trial *job, observation *one) {
    const puzzle *input = one->input;
    const lab_graph *graph = lab_graph_new(input->words);
    lab_report report = read_lab_report(job->asked, graph, &one->run.given);
    one->run.given = report.given;
    one->run.nanoseconds = MAX(report.measured, 0);
    one->is_not_written = is_not_written(&report);
    one->order = check_order(graph, job->asked->search, input->begin, input->target, &report,
                             answers_as(job->asked, one, one->steps) ? one->steps : NO_LADDER);
}

/* A wrong answer can be huge, so only what is shown of it is kept. */
observation *observe_request(trial *job, const request *asked, int steps) {
    observation *one = allocate(sizeof *one);
    IN_NEW_REGION;
    outcome run = job->solution->ask(job->solution->self, asked);
    *one =
        (observation){asked->input, asked->earlier, steps, .run = run, .ladder_steps = NO_LADDER};
    job->elapsed += run.elapsed;
    job->near_miss |= run.near_miss && !(asked->modes & (HURRIED | STOPS_AT_LIMIT));
    job->is_void |= run.is_void;
    if (run.kind == ANSWERED && job->asked->search)
        observe_calls(job, one);
    const answer *given = &one->run.given;
    if (run.kind == ANSWERED) {
        one->objection = objection_to(job->rules, job->asked, one->input, steps, given);
        one->ladder_steps = steps_of_valid_ladder(job->rules, one->input, given);
    }
    if (one->objection && job->looks_for_slips)
        one->slips = slips_in(job->rules, job->asked, one->input, steps, given);
    one->run.given.ladders = NULL;
    const char **const texts[] = {&one->objection,          &one->run.given.shown,
                                  &one->run.standard_input, &one->run.standard_error,
                                  &one->order.proof,        &one->run.given.miscount};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = outlive(text_copy(*texts[i]));
    return one;
}

/* The way back, so that the marks of its search lie on the next one's path. */
static const puzzle *earlier_pair(const problem *rules, const puzzle *input) {
    puzzle back = {input->name, input->target, input->begin, input->words};
    return is_legal(rules, &back) ? COPY_OF(back) : input;
}

/* The same list with a short cut, which shortens the next answer if it is not forgotten. */
static const puzzle *earlier_list(const problem *rules, const puzzle *input) {
    puzzle *earlier = puzzle_copy(input);
    const char *word = input->begin;
    const vector *letters = letters_of(input->target);
    for (size_t p = 0; p < letters->count; p++)
        puzzle_add(earlier, word = with_letter(word, p, letters->items[p]));
    return is_legal(rules, in_promised_order(rules, earlier)) ? earlier : NULL;
}

const puzzle *earlier_input(const problem *rules, const part *asked, const puzzle *input,
                            repetition how) {
    if (how == ALONE || !can_repeat(asked, how))
        return NULL;
    return how == AFTER_A_PAIR ? earlier_pair(rules, input) : earlier_list(rules, input);
}

observation *observe(trial *job, const puzzle *input, repetition after) {
    request asked = {earlier_input(job->rules, job->asked, input, after), input,
                     seconds_for(job, input), job->modes};
    observation *one = observe_request(job, &asked, puzzle_steps(job->rules, input));
    one->after = asked.earlier ? after : ALONE;
    return one;
}

observation *observe_briefly(trial *job, const puzzle *input) {
    /* The limit of a whole program has to cover its start. */
    double seconds = SHORT_SECONDS * (job->solution->language.whole_program ? 4 : 1);
    request asked = {NULL, input, MIN(seconds_for(job, input), seconds),
                     job->modes | STOPS_AT_LIMIT};
    return observe_request(job, &asked, puzzle_steps(job->rules, input));
}
