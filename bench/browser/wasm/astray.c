#include "browser/wasm/astray.h"

#include "check/core/lab/order.h"

static const wrong_step NONE = {NULL, SIZE_MAX, NULL};

static wrong_step earlier_of(wrong_step one, wrong_step other) {
    return other.call < one.call ? other : one;
}

static wrong_step out_of_order(const watched_run *run) {
    order_finding found = check_order(run->graph, run->wanted, run->begin, run->target,
                                      &run->report, run->is_right ? run->steps : NO_LADDER);
    return found.fault ? (wrong_step){"order", found.stray, found.proof} : NONE;
}

/* A BFS that never ends has no use for a second look at a word. */
static wrong_step first_repeat(const watched_run *run) {
    int *is_expanded = for_each_word(run->graph, false);
    for (size_t i = 0; i < run->report.recorded; i++) {
        int word = run->report.calls[i];
        if (is_expanded[word])
            return (wrong_step){"repeats", i, spelling_of(run->graph, word)};
        is_expanded[word] = true;
    }
    return NONE;
}

/* Backtracking may come to a word many times, but not by the same calls over and over. */
static wrong_step start_of_circle(const watched_run *run) {
    enum { LEAST_LAPS = 50 };
    const int *calls = run->report.calls;
    size_t count = run->report.recorded;
    for (size_t lap = 1; lap * LEAST_LAPS <= count; lap++) {
        size_t first = count;
        while (first > lap && calls[first - 1] == calls[first - 1 - lap])
            first--;
        if (count - first >= lap * LEAST_LAPS)
            return (wrong_step){"circles", first, spelling_of(run->graph, calls[first])};
    }
    return NONE;
}

/* Follows the calls along the shortest ladders, from both ends. If they complete one, the search
 * has miscounted it. If not, it has dropped the one that it followed furthest. */
static wrong_step leaves_the_shortest(const watched_run *run) {
    const lab_graph *graph = run->graph;
    const int ends[2] = {number_in(graph, run->begin), number_in(graph, run->target)};
    const int *const steps[2] = {distances_from(graph, ends[0]), distances_from(graph, ends[1])};
    int *const is_found[2] = {for_each_word(graph, false), for_each_word(graph, false)};
    is_found[0][ends[0]] = is_found[1][ends[1]] = true;
    bool stack_from_target = run->replay.frontier == WL_STACK && run->report.recorded > 0 &&
                             run->report.calls[0] == ends[1];
    wrong_step dropped = NONE;
    int furthest = 0;
    for (size_t i = 0, calls = 0; i < run->replay.count; i++) {
        const wl_event *event = &run->replay.events[i];
        if (event->kind != WL_EVENT_EXPAND)
            continue;
        size_t call = calls++;
        int word = run->report.calls[call], own = stack_from_target || event->side == WL_BACKWARD;
        int depth = (int)event->depth + 1;
        FOR_EACH_NEIGHBOR (next, graph, word) {
            if (!is_found[own][word] || depth + steps[!own][*next] != run->steps)
                continue;
            if (is_found[!own][*next])
                return (wrong_step){"miscounts", call, NULL};
            is_found[own][*next] = true;
            if (depth > furthest)
                dropped = (wrong_step){"drops", call, spelling_of(graph, *next)};
            furthest = MAX(furthest, depth);
        }
    }
    return run->replay.truncated ? NONE : dropped;
}

static wrong_step wrong_answer(const watched_run *run) {
    const answer *given = &run->report.given;
    const wrong_step at_the_end = {"ends", run->report.recorded, NULL};
    if (run->steps == NO_LADDER)
        return at_the_end;
    wrong_step found = leaves_the_shortest(run);
    bool stops_short = given->is_number && given->number >= 0 && given->number < run->steps;
    return !found.kind || (stops_short && same_text(found.kind, "drops")) ? at_the_end : found;
}

wrong_step first_wrong_step(const watched_run *run) {
    wrong_step found = out_of_order(run);
    if (!run->has_returned)
        return earlier_of(found,
                          run->wanted == BACKTRACKING ? start_of_circle(run) : first_repeat(run));
    return run->is_right ? found : earlier_of(found, wrong_answer(run));
}
