/* Our own solvers, on our own finders, against the reference. */
#ifndef SOLVERS_AGREEMENT_H
#define SOLVERS_AGREEMENT_H

#include <glib.h>
#include <stdint.h>

typedef struct {
    size_t agreed, out_of_budget, wrong;
    char *first_wrong; /* the input, and what is wrong with the answer */
} agreement;

/* A cell for each solver and finder, solver by solver. A cell is also wrong where its solver
 * expands a different number of words than on the first finder. Elements are `agreement`. */
GArray *check_agreement(const GPtrArray *solvers, const GPtrArray *finders, uint64_t seed);

#define EXHAUSTIVE_SCOPE                                                                           \
    "every list and pair of 3-letter words over {a, b}, and of 2-letter words over {a, b, c}.\n"   \
    "The rules are among them: --add-drop, --avoid and each --cost, alone and combined"

#endif
