#include "watch/recording.h"

#include "support/console.h"
#include "watch/answer.h"

/* A DFS may report thousands of ladders of thousands of words each. */
enum { LADDER_WORDS_AN_EVENT = 20 };

static void observe(void *data, const wl_search *search, wl_event event) {
    recording *trace = data;
    size_t words = event.kind == WL_EVENT_LADDER ? (size_t)event.depth + 1 : 0;
    trace->truncated =
        trace->truncated || trace->events->len == trace->limit || words > trace->room;
    if (trace->truncated)
        return;
    trace->room -= words;
    recorded_event kept = {event, search->probe.compared,
                           g_memdup2(search->ladder, words * sizeof(wl_id))};
    g_array_append_val(trace->events, kept);
}

static void clear_event(void *event) {
    g_free(((recorded_event *)event)->ladder);
}

recording *record_search(wl_search *search, const wl_solver *solver, const query *asked,
                         const wl_options *options, size_t limit) {
    recording *trace = g_new(recording, 1);
    limit = MIN(limit, G_MAXINT32);
    *trace = (recording){.solver = solver,
                         .asked = asked,
                         .search = search,
                         .events = g_array_new(FALSE, FALSE, sizeof(recorded_event)),
                         .limit = limit,
                         .room = LADDER_WORDS_AN_EVENT * limit + search->dictionary->count};
    g_array_set_clear_func(trace->events, clear_event);
    search->observer = observe;
    search->observer_data = trace;
    require(wl_run(search, solver, options, &trace->result));
    search->observer = NULL;
    if (trace->result.status == WL_FOUND) { /* the next search will write over its own */
        size_t words = trace->result.steps + 1;
        trace->ladder = g_memdup2(search->ladder, words * sizeof(wl_id));
        trace->result.ladder = g_memdup2(trace->result.ladder, words * sizeof(char *));
    }
    return trace;
}

void recording_free(recording *trace) {
    g_array_unref(trace->events);
    g_free(trace->ladder);
    g_free((void *)trace->result.ladder);
    g_free(trace);
}

static json_t *words_to_json(const recording *trace, const wl_id *ladder, size_t steps) {
    json_t *words = ladder ? json_array() : json_null();
    for (size_t i = 0; ladder && i <= steps; i++)
        json_array_append_new(words, json_string(wl_search_text(trace->search, ladder[i])));
    return words;
}

static json_t *done_to_json(const recording *trace) {
    const wl_result *result = &trace->result;
    json_t *steps =
        result->status == WL_FOUND ? json_integer((json_int_t)result->steps) : json_null();
    return json_pack("{ss ss ss sO ss so so ss? sb sI sI sb}", "solver", trace->solver->name,
                     "event", "done", "word", trace->asked->target, "depth", steps, "status",
                     status_name(result->status), "steps", steps, "ladder",
                     words_to_json(trace, trace->ladder, result->steps), "reason", result->reason,
                     "shortest", trace->solver->shortest, "expanded", (json_int_t)result->expanded,
                     "compared", (json_int_t)result->compared, "truncated", trace->truncated);
}

json_t *event_to_json(const recording *trace, size_t number) {
    static const char *const names[] = {
        [WL_EVENT_EXPAND] = "expand",       [WL_EVENT_DISCOVER] = "discover",
        [WL_EVENT_BACKTRACK] = "backtrack", [WL_EVENT_MEET] = "meet",
        [WL_EVENT_LADDER] = "ladder",       [WL_EVENT_DISCARD] = "discard",
        [WL_EVENT_ROUND] = "round"};
    if (number == trace->events->len)
        return done_to_json(trace);
    const recorded_event *event = event_at(trace, number);
    wl_event what = event->what;
    json_t *out =
        json_pack("{ss ss ss sI ss? sI}", "solver", trace->solver->name, "event", names[what.kind],
                  "word", wl_search_text(trace->search, what.word), "depth", (json_int_t)what.depth,
                  "from", what.from == WL_NO_WORD ? NULL : wl_search_text(trace->search, what.from),
                  "compared", (json_int_t)event->compared);
    if (trace->solver->frontier == WL_TWO_QUEUES)
        json_object_set_new(out, "side",
                            json_string(what.side == WL_FORWARD ? "forward" : "backward"));
    if (trace->solver->frontier == WL_PRIORITY_QUEUE)
        json_object_set_new(out, "estimate", json_integer(wl_estimate(trace->search, what.word)));
    if (event->ladder)
        json_object_set_new(out, "ladder", words_to_json(trace, event->ladder, what.depth));
    return out;
}
