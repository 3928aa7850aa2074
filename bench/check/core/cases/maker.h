/* What the makers of cases share. They write in a to z, with no thought for a problem's promises;
 * `keep` then fits each case to the problem, or drops it. */
#ifndef CASES_MAKER_H
#define CASES_MAKER_H

#include "check/core/cases/spelling.h"
#include "words/families/draft.h"

typedef struct {
    const problem *rules;
    rng random;
    vector *into;
    size_t offered; /* cases so far, kept or not */
} maker;

/* The list that a family makes from that seed, with its suggested query. */
puzzle *puzzle_of_family(const family *kind, size_t size, size_t length, uint64_t seed);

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

/* One ladder, and a row of squares that starts at one of its ends. Each square doubles the paths
 * that lead nowhere. NULL if the problem's words are too short for that. */
puzzle *beside_dead_ends(maker *make, size_t squares, bool at_the_target);
void add_dead_ends(maker *make);

#endif
