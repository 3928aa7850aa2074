/* A test call at the top level of a file runs before every case, as it does on a judge, and what it
 * leaves in a global can look like any other mistake. So a failing file is also tried without it.
 */
#ifndef CORE_LEFTOVERS_H
#define CORE_LEFTOVERS_H

#include "check/core/explain/diagnosis.h"

typedef struct {
    trial job;     /* of the file without its test calls */
    GArray *seen;  /* what that does on the same inputs */
    finding blame; /* its id is NULL unless the calls spoil an answer */
    int line;      /* of the first call */
} leftovers;

/* Stops the driver of `job`, as only one may run at a time, and leaves none running. */
void look_for_leftovers(leftovers *found, trial *job, const submission *work, const GArray *seen);
void leftovers_clear(leftovers *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(leftovers, leftovers_clear)

#endif
