/* Wrong answers from a search that found the right ladder, and then reported it in another form. */
#ifndef CASES_SLIPS_H
#define CASES_SLIPS_H

#include "check/core/cases/answer.h"

typedef enum {
    SLIP_IN_SPELLING, /* the letter case, the order of the ladders, or the count beside them */
    SLIP_ONE_MORE,
    SLIP_ONE_FEWER,
    SLIP_BACKWARDS,
    SLIP_WITHOUT_BEGIN,
    SLIP_WITHOUT_TARGET,
    SLIP_WITHOUT_ENDS,
    SLIPS
} slip;

/* More bits, for an answer whose ladders are all valid, but are not the set that is asked for. */
enum { LEAVES_OUT_A_LADDER = SLIPS, REPEATS_A_LADDER, ADDS_A_LONGER_LADDER };

/* A bit for each slip that would explain this wrong answer. Where there is no ladder, an answer
 * that claims none, in whatever way, has every bit. */
unsigned slips_in(const problem *rules, const part *asked, const puzzle *input, int steps,
                  const answer *given);

#endif
