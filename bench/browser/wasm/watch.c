/* One of the lab's searches on the playground's own input: running it, and making its replay. */
#include "browser/wasm/astray.h"
#include "browser/wasm/solution.h"

/* As many as the playground keeps of our searches. */
enum { MOST_EVENTS = 50000 };

static puzzle *puzzle_from(const char *begin, const char *target, const char *words) {
    return puzzle_of("watched", begin, target, text_split(words, " "));
}

/* Tells what it returned, or else why it did not. The host keeps the calls. */
EXPORTED void run_search(size_t problem_number, size_t part_number, const char *begin,
                         const char *target, const char *words, double slowdown) {
    const problem *rules = &page_problems[problem_number];
    const part *asked = part_at(rules, part_number);
    request sent = {.input = puzzle_from(begin, target, words),
                    .seconds = rules->time_limit * slowdown};
    outcome run = run_solution(page_solution_new(rules, asked, (traits){0}, sent.seconds), &sent,
                               WATCHED_RUN);
    if (run.kind == ANSWERED)
        tell_text("returned",
                  read_lab_report(asked, lab_graph_new(sent.input->words), &run.given).given.shown);
    else
        tell_text(run.kind == TOO_SLOW ? "gaveUp" : "crash", run.given.shown);
}

static const char *ladder_text(const char *const *ladder, size_t steps) {
    return ladder ? text_join(&(vector){(void **)ladder, steps + 1, 0}, " ") : NULL;
}

static void tell_events(const watched_run *run, const int *distances) {
    for (size_t i = 0; i < run->replay.count; i++) {
        const wl_event *event = &run->replay.events[i];
        tell_number("kind", event->kind);
        tell_text("word", event->word);
        tell_text("from", event->from);
        tell_number("depth", event->depth);
        tell_number("side", event->side);
        tell_text("ladder", ladder_text(event->ladder, event->depth));
        tell_number("distance", distances[number_in(run->graph, event->word)]);
        tell_item();
    }
}

/* Tells each event as an item, and then how the search did. `calls` are listed words, and
 * `returned` is NULL if the search did not return. */
EXPORTED void replay_search(size_t problem_number, size_t part_number, const char *begin,
                            const char *target, const char *words, const char *calls,
                            size_t expanded, const char *returned) {
    const problem *rules = &page_problems[problem_number];
    const part *asked = part_at(rules, part_number);
    const puzzle *input = puzzle_from(begin, target, words);
    const lab_graph *graph = lab_graph_new(input->words);
    const vector *called = *calls ? text_split(calls, " ") : vector_new();
    int *numbers = allocate(called->count * sizeof *numbers);
    for (size_t i = 0; i < called->count; i++)
        numbers[i] = number_in(graph, called->items[i]);
    const int *distances = distances_from(graph, number_in(graph, begin));

    watched_run run = {graph,
                       asked->search,
                       begin,
                       target,
                       distances[number_in(graph, target)],
                       .has_returned = returned};
    run.report = (lab_report){returned_value(asked, NULL, returned ? returned : "", NULL), expanded,
                              .calls = numbers, .recorded = called->count};
    run.is_right = returned && !objection_to(rules, asked, input, run.steps, &run.report.given);
    lab_report drawn = run.report;
    drawn.expanded += !returned; /* or its stack would be drawn to unwind */
    run.replay = replay_calls(graph, asked->search, begin, target, &drawn, MOST_EVENTS);
    tell_events(&run, distances);

    wrong_step wrong = first_wrong_step(&run);
    tell_number("frontier", run.replay.frontier);
    tell_number("truncated", run.replay.count == MOST_EVENTS || called->count < expanded);
    tell_text("ladder", ladder_text(run.replay.ladder, (size_t)run.report.given.number));
    tell_number("steps", run.steps);
    tell_number("isRight", run.is_right);
    tell_number("isMissing", is_not_written(&run.report));
    tell_text("fault", wrong.kind);
    tell_number("call", (double)wrong.call);
    tell_text("detail", wrong.detail);
}
