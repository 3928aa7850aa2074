/* The inputs that a solution is run on. They are seeded, so a regrade gives the same verdicts. */
#ifndef CASES_CASES_H
#define CASES_CASES_H

#include "check/core/cases/puzzle.h"

/* Raise it with any change to the cases: it is recorded with each verdict. */
enum { CASE_SET_VERSION = 2 };

typedef struct {
    vector *small; /* so few words, or so few paths, that even walking every path is quick */
    vector *heavy; /* where a slow solution shows; roughly from lighter to heavier */
} case_set;

/* Every case is legal under the problem's rules. */
case_set cases_for(const problem *rules, uint64_t seed);

/* The case that has the same ends and words, or NULL. */
const puzzle *same_case_in(const vector *cases, const puzzle *input);

/* Two small cases that leave marks behind, for a solution that keeps state to stumble on. */
#define CASE_EXAMPLE "the first example"
#define CASE_ONE_STEP "one step, and a detour"

static inline bool is_example(const puzzle *input) {
    return strstr(input->name, " example");
}

/* The names of the heavy cases that tell the kinds of slowness apart. */
#define CASE_NEAR_TARGET "a near target beside a clique"
#define CASE_CUT_OFF "a clique, with the target cut off"

#endif
