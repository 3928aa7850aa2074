/* What a solution said, and what is wrong with it. A ladder is validated, never compared. */
#ifndef CASES_ANSWER_H
#define CASES_ANSWER_H

#include "check/core/cases/puzzle.h"

typedef struct {
    char *shown; /* for people */
    bool says_none, is_number;
    int64_t number;
    GPtrArray *ladders; /* of arrays of words, or NULL if it is not in the form of any */
} answer;

answer answer_of(const char *shown);
void answer_clear(answer *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(answer, answer_clear)

/* From a function's value as its driver wrote it: a number, lists in JSON, or anything else. */
answer read_value(const part *asked, const puzzle *input, const char *value);

/* A sentence, or NULL if it is right. `steps` are the fewest. The caller frees it. */
char *objection_to(const problem *rules, const part *asked, const puzzle *input, int steps,
                   const answer *given);

/* The steps of the one valid ladder that it holds, short or long; or else NO_LADDER. */
int steps_of_valid_ladder(const problem *rules, const puzzle *input, const answer *given);

/* "4", "one shortest ladder", "an empty list". The caller frees it. */
char *describe_expected(const problem *rules, const part *asked, const puzzle *input, int steps);

/* How the part says that there is no ladder: "0", "an empty list". */
const char *describe_none(const part *asked);

static inline int number_for(const part *asked, int steps) {
    return steps + (asked->answer == ANSWER_WORDS);
}

#endif
