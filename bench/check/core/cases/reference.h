/* The answer that everything else is checked against. It shares no code with the library: it
 * works on the words as text, with a hash table of wildcard patterns. */
#ifndef CASES_REFERENCE_H
#define CASES_REFERENCE_H

#include "check/core/base/text.h"
#include "wordladder.h"

enum { NO_LADDER = -1 };

typedef struct reference reference;

/* All zeros is the plain puzzle. What it points to must outlive the reference. */
typedef struct {
    bool add_drop;       /* a step may also add or drop one letter */
    const vector *avoid; /* or NULL */
    wl_cost cost;
    const uint8_t *rarity; /* of each word */
} reference_rules;

/* The words must be distinct, in NFC and lower case, and outlive the reference. Any lengths.
 * `rules` may be NULL. The reference has a region of its own, so it lasts until it is freed. */
reference *reference_new(const vector *words, const reference_rules *rules);
void reference_free(reference *oracle);

/* The steps from `begin` to each word, in the order given. Valid until the next call. */
const int *reference_distances(reference *oracle, const char *begin);

/* Writes the numbers of the words that differ from this one in one letter, in no order. Returns
 * how many there are. */
size_t reference_neighbors(reference *oracle, int word, int *list);

int reference_steps(reference *oracle, const char *begin, const char *target);

/* The same for two different listed words under the plain rules. It searches from both ends, so it
 * is quick enough to check thousands of queries on a large list. */
int reference_steps_quickly(reference *oracle, const char *begin, const char *target);

/* The words of a shortest ladder, or NULL. */
vector *reference_ladder(reference *oracle, const char *begin, const char *target);

/* Banned words' edges are among them. */
uint64_t reference_edges(const reference *oracle);

/* The lowest cost of a ladder, or NO_LADDER. It tries every pair of words, so it suits small lists.
 */
int64_t reference_cost(reference *oracle, const char *begin, const char *target);

/* What a valid ladder costs. */
int64_t reference_ladder_cost(const reference *oracle, const char *const *ladder, size_t steps);

/* What is wrong with a solver's status, steps or ladder, given the right steps; or NULL.
 * A spent budget is not wrong. */
const char *reference_objection(const reference *oracle, const char *begin, const char *target,
                                int steps, bool must_be_shortest, const wl_result *result);

bool one_letter_apart(const char *a, const char *b);
bool one_step_apart(const reference_rules *rules, const char *a, const char *b);

#endif
