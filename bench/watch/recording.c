#include "watch/recording.h"

#include "support/console.h"
#include "watch/answer.h"

#include <math.h>

/* A DFS may report thousands of ladders of thousands of words each. */
enum { LADDER_WORDS_AN_EVENT = 20 };

/* The search's own copy of an unlisted BEGIN lasts only until its next query. */
static const char *lasting(const recording *trace, const char *word) {
    return word && g_str_equal(word, trace->asked->begin) ? trace->asked->begin : word;
}

static const char *const *copy_ladder(const recording *trace, const char *const *ladder,
                                      size_t steps) {
    const char **copy = g_memdup2(ladder, (steps + 1) * sizeof *ladder);
    if (copy)
        copy[0] = lasting(trace, copy[0]);
    return copy;
}

static void observe(void *data, const wl_event *event) {
    recording *trace = data;
    size_t words = event->ladder ? (size_t)event->depth + 1 : 0;
    trace->truncated =
        trace->truncated || trace->events->len == trace->limit || words > trace->room;
    if (trace->truncated)
        return;
    trace->room -= words;
    wl_event kept = *event;
    kept.word = lasting(trace, event->word);
    kept.from = lasting(trace, event->from);
    kept.ladder = copy_ladder(trace, event->ladder, event->depth);
    g_array_append_val(trace->events, kept);
}

static void clear_event(void *event) {
    g_free((void *)((wl_event *)event)->ladder);
}

recording *record_search(engine *ready, const wl_solver_info *solver, const query *asked,
                         const wl_options *options, size_t limit) {
    recording *trace = g_new(recording, 1);
    limit = MIN(limit, G_MAXINT32);
    *trace =
        (recording){.solver = solver,
                    .asked = asked,
                    .events = g_array_new(FALSE, FALSE, sizeof(wl_event)),
                    .limit = limit,
                    .room = LADDER_WORDS_AN_EVENT * limit + wl_dictionary_count(ready->dictionary)};
    g_array_set_clear_func(trace->events, clear_event);
    wl_search_observe(ready->search, observe, trace);
    trace->result = engine_solve(ready, solver, asked, options);
    wl_search_observe(ready->search, NULL, NULL);
    trace->result.ladder = copy_ladder(trace, trace->result.ladder, trace->result.steps);
    trace->price = price_of(ready, solver, &trace->result);
    return trace;
}

void recording_free(recording *trace) {
    g_array_unref(trace->events);
    g_free((void *)trace->result.ladder);
    g_free(trace);
}

static void set_figure(json_t *object, const char *key, double figure) {
    json_object_set_new(object, key, isnan(figure) ? json_null() : json_integer(llround(figure)));
}

void add_own_figures(json_t *object, const recording *trace) {
    static const char *const unmeasured[] = {"compared", "peak_frontier", "bytes", "remembered"};
    for (size_t i = 0; i < G_N_ELEMENTS(unmeasured); i++)
        if (json_object_get(object, unmeasured[i]))
            set_figure(object, unmeasured[i], NAN);
    set_figure(object, "expanded", trace->own->expanded);
    set_figure(object, "peak_bytes", trace->own->peak_bytes);
    set_figure(object, "ns", trace->own->nanoseconds);
    json_object_set_new(object, "reason", json_text(trace->result.reason));
    if (trace->own->fault)
        json_object_set_new(object, "status", json_string(trace->own->fault));
}

static json_t *done_to_json(const recording *trace) {
    const wl_result *result = &trace->result;
    json_t *steps =
        result->status == WL_FOUND ? json_integer((json_int_t)result->steps) : json_null();
    json_t *done = json_pack(
        "{ss ss ss sO ss so so ss? sb sI sI sb}", "solver", trace->solver->name, "event", "done",
        "word", trace->asked->target, "depth", steps, "status", status_name(result->status),
        "steps", steps, "ladder", ladder_to_json(result), "reason", result->reason, "shortest",
        trace->price.best, "expanded", (json_int_t)result->expanded, "compared",
        (json_int_t)result->compared, "truncated", trace->truncated);
    add_cost(done, result, trace->price);
    if (trace->own)
        add_own_figures(done, trace);
    return done;
}

json_t *event_to_json(const recording *trace, size_t number) {
    static const char *const names[] = {
        [WL_EVENT_EXPAND] = "expand",       [WL_EVENT_DISCOVER] = "discover",
        [WL_EVENT_BACKTRACK] = "backtrack", [WL_EVENT_MEET] = "meet",
        [WL_EVENT_LADDER] = "ladder",       [WL_EVENT_DISCARD] = "discard",
        [WL_EVENT_ROUND] = "round"};
    if (number == trace->events->len)
        return done_to_json(trace);
    const wl_event *event = event_at(trace, number);
    json_t *out =
        json_pack("{ss ss ss sI ss? sI}", "solver", trace->solver->name, "event",
                  names[event->kind], "word", event->word, "depth", (json_int_t)event->depth,
                  "from", event->from, "compared", (json_int_t)event->compared);
    if (trace->own)
        set_figure(out, "compared", NAN);
    if (trace->solver->frontier == WL_TWO_QUEUES)
        json_object_set_new(out, "side",
                            json_string(event->side == WL_FORWARD ? "forward" : "backward"));
    if (trace->solver->frontier == WL_PRIORITY_QUEUE) {
        json_object_set_new(out, "estimate", json_integer(event->estimate));
        json_object_set_new(out, "priority",
                            json_integer((json_int_t)event->cost + event->estimate));
    }
    if (trace->price.rule.shown && trace->solver->cheapest)
        json_object_set_new(out, "cost", json_integer(event->cost));
    if (event->ladder)
        json_object_set_new(out, "ladder", json_words(event->ladder, (size_t)event->depth + 1));
    return out;
}
