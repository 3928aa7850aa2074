/* A search's calls of `neighbors`, as the events that our own solvers give.
 *
 * Only the calls are observed. The rest is worked out from them: the queue holds the words that a
 * call found and that no call has expanded yet, and the stack is a path that explains the calls. */
#ifndef LAB_REPLAY_H
#define LAB_REPLAY_H

#include "check/core/lab/calls.h"
#include "wordladder.h"

typedef struct {
    wl_frontier frontier;
    wl_event *events; /* each WL_EVENT_EXPAND is one call, in their order */
    size_t count;
    bool truncated;
    const char *const *ladder; /* one that the calls found, as long as the answer; or NULL */
} lab_replay;

/* It is drawn as the `wanted` kind of search, unless only another kind explains the calls. */
lab_replay replay_calls(const lab_graph *graph, search_kind wanted, const char *begin,
                        const char *target, const lab_report *report, size_t most_events);

#endif
