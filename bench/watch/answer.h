/* The answer to one query, for people and as JSON. */
#ifndef WATCH_ANSWER_H
#define WATCH_ANSWER_H

#include "core/solver.h"
#include "words/queries.h"

const char *status_name(wl_status status);

/* "hit -> hot -> dot", with the changed letters highlighted if `color`. */
void append_ladder(GString *out, const char *const *ladder, size_t steps, bool color);

/* The ladder and its steps, or why there is none. No line feed. */
void append_answer(GString *out, const query *asked, const wl_solver *solver,
                   const wl_result *result, bool color);

/* JSON is written by hand here, because a run may print millions of answers and one answer may
 * stream millions of ladders. Words are letters and names are ours, so nothing needs escaping. */
void append_ladder_json(GString *out, const wl_result *result);

/* Leaves the object open for more keys. */
void append_answer_json(GString *out, const query *asked, const wl_solver *solver,
                        const char *finder, const wl_result *result);

#endif
