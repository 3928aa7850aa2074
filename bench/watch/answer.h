/* The answer to one query, for people and as JSON. */
#ifndef WATCH_ANSWER_H
#define WATCH_ANSWER_H

#include "support/json.h"
#include "words/queries.h"

const char *status_name(wl_status status);

/* "hit -> hot -> dot", with the changed letters highlighted if `color`. */
void append_ladder(GString *out, const char *const *ladder, size_t steps, bool color);

/* The ladder and its steps, or why there is none. No line feed. */
void append_answer(GString *out, const query *asked, const wl_solver_info *solver,
                   const wl_result *result, bool color);

/* In place of the answer to a pair that cannot be asked. */
void append_invalid(GString *out, const query *asked, const wl_solver_info *solver, bool json);

json_t *ladder_to_json(const wl_result *result);
json_t *answer_to_json(const query *asked, const wl_solver_info *solver, const char *finder,
                       const wl_result *result);

#endif
