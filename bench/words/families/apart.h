/* Drawing pairs of words that are an exact number of steps apart. */
#ifndef FAMILIES_APART_H
#define FAMILIES_APART_H

#include "support/random.h"
#include "words/queries.h"

typedef struct pair_drawer pair_drawer;

pair_drawer *pair_drawer_new(const GPtrArray *words, size_t length, size_t steps, uint64_t seed);
void pair_drawer_free(pair_drawer *drawer);

/* Adds pairs that it has not drawn before until there are `count`, or it can find no more. Every
 * pair is equally likely. A seed gives the same pairs in the same order, whatever the counts. */
void draw_pairs(pair_drawer *drawer, query_list *queries, size_t count);

/* How many such pairs there are in all, or 0 if the list is too large to count them. */
size_t pairs_in_all(const pair_drawer *drawer);

#endif
