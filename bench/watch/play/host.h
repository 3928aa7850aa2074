/* What the WebAssembly build imports from library.js. Each text is valid only during the call. */
#ifndef PLAY_HOST_H
#define PLAY_HOST_H

#include "wordladder.h"

void tell_solver(const char *name, const char *summary, wl_frontier frontier, bool shortest,
                 bool cheapest, const char *next_rule, const char *stop_rule);
void tell_family(const char *name, const char *summary, size_t capacity);

/* Adds to the words that go with the next event or outcome, or that a call gives. */
void tell_word(const char *word);

/* Returns whether it wants more. */
bool tell_event(wl_event_kind kind, const char *word, const char *from, uint32_t depth,
                double compared, wl_side side, uint32_t estimate, uint32_t cost);
void tell_outcome(wl_status status, const char *reason, double expanded, double compared,
                  double cost);

/* WebAssembly has no long jump, but a JavaScript exception passes through it. The first calls
 * play_work, and catches what the second throws. */
void host_catch(void (*work)(void *data), void *data);
_Noreturn void host_throw(void);

/* Ends the job, with a message. */
_Noreturn void host_fail(const char *message);

#endif
