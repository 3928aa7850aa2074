#include "check/core/scoring.h"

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

/* The worst that has been seen of it, as it may have been run after other inputs too; or NULL. */
static const observation *seen_before(const vector *seen, const puzzle *input) {
    const observation *found = NULL;
    for (size_t i = 0; i < seen->count; i++) {
        const observation *one = seen->items[i];
        if (one->input == input && (!found || is_right(found)))
            found = one;
    }
    return found;
}

/* Partial credit, from 0 to 1, for a group's inputs. Those that `seen` lacks are run. */
static double share_earned(trial *job, const vector *inputs, const vector *seen) {
    size_t right = 0, after_slip[SLIPS] = {0}, time_outs = 0, restarts = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        const observation *known = seen_before(seen, inputs->items[i]);
        if (!known && (time_outs >= MAX_TIME_OUTS || restarts >= MAX_RESTARTS))
            continue;
        const observation *one = known ? known : observe(job, inputs->items[i], ALONE);
        time_outs += never_ends(one);
        restarts += !known && one->run.must_restart;
        right += is_right(one) && !only_leaks(one);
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

typedef struct {
    trial *job;
    bool allow_slow;
    vector *seen;
    group_outcome outcomes[CASE_GROUPS];
    vector *cases[CASE_GROUPS];
    size_t ladders_asked, ladders_claimed;
} tally;

static group_outcome outcome_of(const observation *one) {
    return only_leaks(one)             ? GROUP_LEAKED
           : is_right(one)             ? GROUP_PASSED
           : one->run.kind == ANSWERED ? GROUP_WRONG
           : one->run.kind == CRASHED  ? GROUP_CRASHED
                                       : GROUP_TOO_SLOW;
}

static void count_case(tally *count, const puzzle *input, bool is_large) {
    const observation *one = seen_before(count->seen, input);
    bool has_ladder = (one ? one->steps : puzzle_steps(count->job->rules, input)) != NO_LADDER;
    /* One mistake where there is no ladder should not cost the large inputs too. */
    bool is_same_mistake = !has_ladder && count->outcomes[WITHOUT_LADDER] != GROUP_PASSED &&
                           (!one || outcome_of(one) == count->outcomes[WITHOUT_LADDER]);
    case_group group = is_large && !is_same_mistake ? LARGE_INPUTS
                       : is_example(input)          ? EXAMPLES
                       : has_ladder                 ? WITH_LADDER
                                                    : WITHOUT_LADDER;
    vector_add(count->cases[group], input);
    if (!one && count->outcomes[group] == GROUP_PASSED)
        vector_add(count->seen, one = observe(count->job, input, ALONE));
    if (!one)
        return;
    count->ladders_asked += group == WITH_LADDER;
    count->ladders_claimed +=
        group == WITH_LADDER && one->run.kind == ANSWERED && !one->run.given.says_none;
    group_outcome fared = outcome_of(one);
    if (fared == GROUP_TOO_SLOW && group == LARGE_INPUTS && count->allow_slow)
        fared = GROUP_SLOW_ALLOWED;
    if (count->outcomes[group] == GROUP_PASSED)
        count->outcomes[group] = fared;
}

/* No failed group earns a larger share than the ladders do, or a constant answer would earn. */
static void find_shares(const tally *count, bool partial, double shares[CASE_GROUPS]) {
    for (case_group group = 0; group < CASE_GROUPS; group++)
        shares[group] = count->outcomes[group] <= GROUP_SLOW_ALLOWED;
    if (partial && shares[WITH_LADDER] == 0)
        shares[WITH_LADDER] = share_earned(count->job, count->cases[WITH_LADDER], count->seen);
    for (case_group group = 0; partial && shares[WITH_LADDER] > 0 && group < CASE_GROUPS; group++)
        if (shares[group] == 0)
            shares[group] = fmin(shares[WITH_LADDER],
                                 share_earned(count->job, count->cases[group], count->seen));
}

/* Cases are run only for a group that has `so_far` passed. */
static tally count_cases(trial *job, const case_set *cases, vector *seen, bool allow_slow,
                         group_outcome so_far) {
    tally count = {.job = job, .allow_slow = allow_slow, .seen = seen};
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        count.cases[group] = vector_new();
        count.outcomes[group] = so_far;
    }
    for (size_t i = 0; i < cases->small->count; i++)
        count_case(&count, cases->small->items[i], false);
    for (size_t i = 0; i < cases->heavy->count; i++)
        count_case(&count, cases->heavy->items[i], true);
    return count;
}

static vector *list_scores(const tally *count, const double shares[CASE_GROUPS]) {
    const part *asked = count->job->asked;
    double unused = 0; /* the points of groups that the problem's rules leave without cases */
    for (case_group group = 0; group < CASE_GROUPS; group++)
        unused += count->cases[group]->count || group == WITH_LADDER ? 0 : asked->points[group];
    vector *scores = vector_new();
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        if (!count->cases[group]->count && group != WITH_LADDER)
            continue;
        double points = asked->points[group] + (group == WITH_LADDER ? unused : 0);
        group_score made = {
            asked->name ? text_format("%s: %s", asked->name, group_name(group)) : group_name(group),
            count->outcomes[group],
            shares[group] < 1 ? floor(100 * shares[group] * points) / 100 : points, points};
        vector_add(scores, COPY_OF(made));
    }
    return scores;
}

vector *score_groups(trial *job, const case_set *cases, const exam_options *how, vector *seen) {
    tally count = count_cases(job, cases, seen, how->allow_slow, GROUP_PASSED);
    /* Always answering "none" takes no search at all. */
    if (count.outcomes[WITHOUT_LADDER] == GROUP_PASSED &&
        2 * count.ladders_claimed < count.ladders_asked)
        count.outcomes[WITHOUT_LADDER] = GROUP_UNEARNED;
    /* Nor is it enough to be quick on some large inputs, when wrong on small ones. */
    if (count.outcomes[LARGE_INPUTS] == GROUP_SLOW_ALLOWED &&
        count.outcomes[WITH_LADDER] != GROUP_PASSED)
        count.outcomes[LARGE_INPUTS] = GROUP_TOO_SLOW;

    double shares[CASE_GROUPS];
    find_shares(&count, job->looks_for_slips, shares);
    return list_scores(&count, shares);
}

vector *score_nothing(trial *job, const case_set *cases, group_outcome why) {
    tally count = count_cases(job, cases, vector_new(), false, why);
    return list_scores(&count, (double[CASE_GROUPS]){0});
}
