/* In the lab: what the order of the calls on all the cases says of a search. */
#ifndef CORE_ALGORITHM_H
#define CORE_ALGORITHM_H

#include "check/core/trial/trial.h"

typedef struct {
    const observation *witness; /* NULL if it is the search that the part asks for */
    const char *cause, *explanation;
} objection_to_order;

/* `seen` holds observations. */
objection_to_order object_to_order(const part *asked, const vector *seen);

/* Shrinks the input, so that few calls prove the same fault. */
const observation *smallest_witness(trial *job, const objection_to_order *found);

#endif
