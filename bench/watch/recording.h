/* The events of one search, as the solver's own code gave them, and the ways to show them. */
#ifndef WATCH_RECORDING_H
#define WATCH_RECORDING_H

#include "watch/engine.h"
#include "words/queries.h"

#include <jansson.h>

/* What is known of a student's own search. A figure that was not measured is NAN. */
typedef struct {
    const char *part, *memory_includes;
    const char *fault; /* "wrong", "crash" or NULL; the result's reason tells more */
    double expanded, peak_bytes, nanoseconds;
} own_figures;

typedef struct {
    const wl_solver_info *solver;
    const query *asked;
    GArray *events;     /* of wl_event; their words are the dictionary's, or asked->begin */
    size_t limit, room; /* on the events, and on the words of their ladders */
    bool truncated;
    wl_result result; /* of the whole search, even if the events were cut short */
    price price;
    const own_figures *own; /* NULL for our solvers. With it, a result may lack its ladder */
} recording;

/* Runs the solver, and keeps its first `limit` events. */
recording *record_search(engine *ready, const wl_solver_info *solver, const query *asked,
                         const wl_options *options, size_t limit);
void recording_free(recording *trace);

static inline const wl_event *event_at(const recording *trace, size_t number) {
    return &g_array_index(trace->events, wl_event, number);
}

/* Event `number`; after the last comes "done". */
json_t *event_to_json(const recording *trace, size_t number);

/* Puts a student's figures in place of ours, in the JSON of an answer or of a "done". */
void add_own_figures(json_t *object, const recording *trace);

/* trace_text.c */
void print_trace(const recording *trace, bool color);

/* trace_page.c and trace_dot.c; `traces` holds recordings of one query. */
void save_trace_page(const GPtrArray *traces, engine *ready, const char *command, const char *path);
void save_trace_dot(const GPtrArray *traces, const char *path);

#endif
