/* What the checker's WebAssembly imports from worker/core.js. It also imports `translated` and
 * `embedded`. A text that it is given belongs to the current region. */
#ifndef WASM_HOST_H
#define WASM_HOST_H

#include "check/core/trial/subject.h"

/* For a function that worker/ calls. */
#define EXPORTED __attribute__((visibility("default")))

/* describe.c writes these, in the order of its facts. */
extern const problem page_problems[];

/* A traced run keeps what is printed, and the line of a crash or a hang. A watched run also keeps
 * each call of `neighbors`, with its line. */
typedef enum { PLAIN_RUN, TRACED_RUN, WATCHED_RUN } run_kind;

/* The request and the reply are those of check/run/runner.h. There are two more replies: "slow",
 * and "flood MIB" for too much printing. */
const char *host_ask(const char *line, double seconds, bool without_test_calls, run_kind kind,
                     double *elapsed, bool *must_restart);

/* Builds the code again without its test calls. Returns the line of the first, or 0. */
int host_leave_out_test_calls(void);

/* The ladders in a returned value, or NULL if it is not a list of words, or not a list of lists. */
vector *host_read_ladders(const char *value, bool several);

/* The first two add a key to the object that is being told. A NULL text adds nothing. The third
 * ends that object as an item of a list, and starts the next. */
void tell_text(const char *key, const char *text);
void tell_number(const char *key, double number);
void tell_item(void);

_Noreturn void host_fail(const char *message);

#endif
