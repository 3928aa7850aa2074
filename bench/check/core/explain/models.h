/* Well-known wrong algorithms, written down so that a solution's answers can be matched against
 * theirs. Each has variants, for the details in which students' versions differ. */
#ifndef EXPLAIN_MODELS_H
#define EXPLAIN_MODELS_H

#include "check/core/cases/puzzle.h"

enum { MODEL_MAX_WORDS = 12, MODEL_VARIANTS = 256 };

/* The steps that the variant would report, or NO_LADDER. The target must be listed. */
typedef int model(const puzzle *input, unsigned variant);

model keeps_last_ladder, keeps_last_and_never_releases, keeps_first_ladder, never_releases_marks,
    lets_dead_end_win, counts_words_taken, rereads_queue_size, alternates_words,
    counts_words_popped, removes_while_iterating, overwrites_depth, chooses_greedily,
    follows_one_neighbor, keeps_last_neighbors, keeps_last_neighbors_and_skips, keeps_last_branch,
    keeps_last_branch_and_never_releases;

#endif
