/* What the makers of cases share. They write in a to z, with no thought for a problem's promises;
 * `keep` then fits each case to the problem, or drops it. */
#ifndef CASES_MAKER_H
#define CASES_MAKER_H

#include "check/core/cases/puzzle.h"
#include "support/random.h"

typedef struct {
    const problem *rules;
    rng random;
    GPtrArray *into;
    size_t offered; /* cases so far, kept or not */
} maker;

/* Each takes over `input`. */
void keep(maker *make, puzzle *input);
void keep_shuffled(maker *make, puzzle *input);

static inline size_t between(maker *make, size_t low, size_t high) {
    return low + random_below(&make->random, high - low + 1);
}

/* How many of `cases` to draw: fewer where each case starts a program. */
size_t share_of(const maker *make, size_t cases);

/* Lists whose words differ in length. With add-drop they have new steps; without, false ones. */
void add_mixed_lengths(maker *make);
void add_large_mixed_lengths(maker *make);

#endif
