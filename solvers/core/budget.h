/* When to give up. The clock is read only once in many comparisons, so short searches never do. */
#ifndef WL_BUDGET_H
#define WL_BUDGET_H

#include "wordladder.h"

enum { WL_DEFAULT_TIMEOUT = 10 };

typedef struct {
    wl_options limits;
    double deadline;     /* zero until the clock is first read */
    uint64_t next_check; /* in comparisons; zero once stopped */
    const char *stopped; /* why, or NULL */
} wl_budget;

/* Seconds on a clock that never jumps. */
double wl_now(void);

void wl_budget_start(wl_budget *budget, const wl_options *options);
void wl_budget_stop(wl_budget *budget, const char *reason);
bool wl_budget_check(wl_budget *budget, uint64_t compared);

/* Ends one part of a job, which counted `compared`. The next part counts from zero again. */
bool wl_budget_charge(wl_budget *budget, uint64_t compared);

static inline bool wl_budget_allows(wl_budget *budget, uint64_t compared) {
    return compared < budget->next_check || wl_budget_check(budget, compared);
}

#endif
