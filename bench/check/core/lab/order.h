/* Which search made these calls of `neighbors`? Each rule is one that every honest style keeps.
 * docs/lab.md lists them. */
#ifndef LAB_ORDER_H
#define LAB_ORDER_H

#include "check/core/lab/calls.h"

typedef enum { IN_ORDER, ANOTHER_ALGORITHM, HIDES_ORDER } order_fault;

typedef struct {
    order_fault fault;
    size_t stray;      /* the first call that breaks a rule; past the last if none does */
    const char *proof; /* those calls, and what they show; NULL if it is IN_ORDER */
    /* An honest search with a bug can have this fault too, so it counts only if every answer is
     * right. */
    bool may_be_a_bug;
    /* It asked about every word that it could reach, once each. A file that stores the neighbors
     * before it searches does so on every input. */
    bool sweeps;
} order_finding;

/* `steps` are the fewest if the search answered with them, and otherwise NO_LADDER. */
order_finding check_order(const lab_graph *graph, search_kind wanted, const char *begin,
                          const char *target, const lab_report *report, int steps);

#endif
