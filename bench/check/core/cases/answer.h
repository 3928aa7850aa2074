/* What a solution said, and what is wrong with it. A ladder is validated, never compared. */
#ifndef CASES_ANSWER_H
#define CASES_ANSWER_H

#include "check/core/cases/puzzle.h"

typedef struct {
    const char *shown; /* for people */
    bool says_none, is_number;
    int64_t number;
    vector *ladders;      /* each a vector of words; NULL if it is not in the form of any */
    const char *miscount; /* what is wrong with the count that is printed beside them, or NULL */
} answer;

/* It is a number if `shown` is one. */
answer answer_of(const char *shown);

/* From a function's value as it would be printed, and the ladders in that value, or NULL. */
answer returned_value(const part *asked, const puzzle *input, const char *value, vector *ladders);

/* A sentence, or NULL if it is right. `steps` are the fewest. */
const char *objection_to(const problem *rules, const part *asked, const puzzle *input, int steps,
                         const answer *given);

/* The steps of the one valid ladder that it holds, short or long; or else NO_LADDER. */
int steps_of_valid_ladder(const problem *rules, const puzzle *input, const answer *given);

/* "4", "one shortest ladder", "an empty list". */
const char *describe_expected(const problem *rules, const part *asked, const puzzle *input,
                              int steps);

/* How the part says that there is no ladder: "0", "an empty list". */
const char *describe_none(const part *asked);

static inline int number_for(const part *asked, int steps) {
    return steps + (asked->answer == ANSWER_WORDS);
}

#endif
