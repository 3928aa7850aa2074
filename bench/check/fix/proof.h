/* Whether an edit is right: built as the student would, under two seeds. In the lab it must
 * also be the search that its part asks for. */
#ifndef FIX_PROOF_H
#define FIX_PROOF_H

#include "check/core/cases/cases.h"
#include "check/fix/sieve.h"

enum { PROOF_SEEDS = 2 };

typedef struct {
    const puzzle *input;
    repetition after;
} test_input;

typedef enum { REFUTED, RIGHT_BUT_SLOW, PROVEN } proof_kind;

typedef struct {
    proof_kind kind;
    test_input failed; /* where it was wrong or slow; the input is NULL if nowhere */
    bool on_heavy_case;
} proof;

/* A proof that is not done by the deadline refutes. */
proof prove(const patient *sick, const char *text, const case_set cases[PROOF_SEEDS],
            double deadline);

#endif
