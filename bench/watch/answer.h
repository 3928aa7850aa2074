/* The answer to one query, for people and as JSON. */
#ifndef WATCH_ANSWER_H
#define WATCH_ANSWER_H

#include "support/json.h"
#include "watch/engine.h"

const char *status_name(wl_status status);

/* "hit -> hot -> dot", with changed and added letters highlighted if `color`. */
void append_ladder(GString *out, const char *const *ladder, size_t steps, bool color);

/* The ladder and its steps, or why there is none. No line feed. */
void append_answer(GString *out, const query *asked, const wl_result *result, price paid,
                   bool color);

/* In place of the answer to a pair that cannot be asked. */
void append_invalid(GString *out, const query *asked, const wl_solver_info *solver, price unpaid,
                    bool json);

json_t *ladder_to_json(const wl_result *result);
json_t *answer_to_json(const query *asked, const wl_solver_info *solver, const char *finder,
                       const wl_result *result, size_t remembered, price paid);

/* Adds `cost` to an object, if the rule is shown. */
void add_cost(json_t *object, const wl_result *result, price paid);

#endif
