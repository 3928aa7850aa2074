/* A test call at the top level of a file runs before every case, as it does on a judge, and what it
 * leaves in a global can look like any other mistake. So a failing file is also tried without it.
 */
#ifndef CORE_LEFTOVERS_H
#define CORE_LEFTOVERS_H

#include "check/core/explain/diagnosis.h"

typedef struct {
    trial job;     /* of the file without its test calls */
    vector *seen;  /* what that does on the same inputs */
    mistake blame; /* its id is NULL unless the calls spoil an answer */
    source_place first_call;
} leftovers;

leftovers look_for_leftovers(const trial *job, const vector *seen);

#endif
