/* The first step at which a lab search goes wrong on one input. */
#ifndef WASM_ASTRAY_H
#define WASM_ASTRAY_H

#include "check/core/lab/replay.h"

typedef struct {
    const lab_graph *graph;
    search_kind wanted;
    const char *begin, *target;
    int steps; /* the fewest, or NO_LADDER */
    lab_report report;
    bool has_returned, is_right;
    lab_replay replay;
} watched_run;

/* page/guest_search.js has a sentence for each kind. */
typedef struct {
    const char *kind;   /* NULL if no step is known to be wrong */
    size_t call;        /* past the last if the fault is in how it ends */
    const char *detail; /* a word, or the proof of a fault in the order */
} wrong_step;

wrong_step first_wrong_step(const watched_run *run);

#endif
