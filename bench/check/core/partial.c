#include "check/core/partial.h"

#include "check/core/cases/slips.h"

#include <math.h>

/* A wrong method, such as a greedy walk, is right on most small inputs by luck. The fraction of
 * right answers is raised to this power, so that only a search that is nearly always right earns
 * most of the points. */
enum { STEEPNESS = 6 };

/* What is left of the points if the answers are right only after one slip is corrected. */
static const double AFTER_A_SLIP = 0.8;

/* Each takes long to find out. After these, the cases that were not run count as failed. */
enum { MAX_TIME_OUTS = 3, MAX_RESTARTS = 20 };

const observation *seen_before(const vector *seen, const puzzle *input) {
    const observation *found = NULL;
    for (size_t i = 0; i < seen->count; i++) {
        const observation *one = seen->items[i];
        if (one->input == input && (!found || is_right(found)))
            found = one;
    }
    return found;
}

double share_earned(trial *job, const vector *inputs, const vector *seen) {
    size_t right = 0, after_slip[SLIPS] = {0}, time_outs = 0, restarts = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        const observation *known = seen_before(seen, inputs->items[i]);
        if (!known && (time_outs >= MAX_TIME_OUTS || restarts >= MAX_RESTARTS))
            continue;
        const observation *one = known ? known : observe(job, inputs->items[i], ALONE);
        time_outs += never_ends(one);
        restarts += !known && one->run.must_restart;
        right += is_right(one);
        /* A slip is made every time. Right counts beside counts that are one off are luck. */
        for (slip made = 0; made < SLIPS; made++)
            after_slip[made] += is_right(one) ? made == SLIP_IN_SPELLING || one->steps == NO_LADDER
                                              : (one->slips >> made & 1);
    }
    double count = MAX(inputs->count, 1), share = pow((double)right / count, STEEPNESS);
    for (slip made = 0; made < SLIPS; made++)
        share = fmax(share, AFTER_A_SLIP * pow((double)after_slip[made] / count, STEEPNESS));
    return share;
}
