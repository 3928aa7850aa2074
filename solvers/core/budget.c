#include "core/budget.h"

#include <time.h>

enum { COMPARISONS_BETWEEN_CHECKS = 1 << 14 };

double wl_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void schedule_check(wl_budget *budget, uint64_t compared) {
    budget->next_check = compared + COMPARISONS_BETWEEN_CHECKS;
    if (budget->next_check > budget->limits.max_compared)
        budget->next_check = budget->limits.max_compared;
}

void wl_budget_start(wl_budget *budget, const wl_options *options) {
    *budget = (wl_budget){.limits = options ? *options : (wl_options){0}};
    if (!(budget->limits.timeout > 0))
        budget->limits.timeout = WL_DEFAULT_TIMEOUT;
    if (!budget->limits.max_work)
        budget->limits.max_work = UINT64_MAX;
    if (!budget->limits.max_compared)
        budget->limits.max_compared = UINT64_MAX;
    schedule_check(budget, 0);
}

void wl_budget_stop(wl_budget *budget, const char *reason) {
    if (!budget->stopped)
        budget->stopped = reason;
    budget->next_check = 0;
}

bool wl_budget_check(wl_budget *budget, uint64_t compared) {
    if (budget->stopped)
        return false;
    double now = wl_now();
    if (budget->deadline == 0)
        budget->deadline = now + budget->limits.timeout;
    if (compared >= budget->limits.max_compared)
        wl_budget_stop(budget, "the limit on comparisons was reached");
    else if (now > budget->deadline)
        wl_budget_stop(budget, "the time limit was reached");
    else if (budget->limits.cancelled && budget->limits.cancelled(budget->limits.user_data))
        wl_budget_stop(budget, "it was cancelled");
    else
        schedule_check(budget, compared);
    return !budget->stopped;
}

bool wl_budget_charge(wl_budget *budget, uint64_t compared) {
    if (!wl_budget_check(budget, compared))
        return false;
    budget->limits.max_compared -= compared;
    schedule_check(budget, 0);
    return true;
}
