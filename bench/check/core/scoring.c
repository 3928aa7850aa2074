#include "check/core/scoring.h"

#include "check/core/partial.h"

#include <math.h>

typedef struct {
    trial *job;
    bool allow_slow;
    GArray *seen;
    group_outcome outcomes[CASE_GROUPS];
    GPtrArray *cases[CASE_GROUPS];
    size_t ladders_asked, ladders_claimed;
} tally;

static group_outcome outcome_of(const observation *one) {
    return is_right(one)           ? GROUP_PASSED
           : one->kind == ANSWERED ? GROUP_WRONG
           : one->kind == CRASHED  ? GROUP_CRASHED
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
    g_ptr_array_add(count->cases[group], (void *)input);
    if (!one && count->outcomes[group] == GROUP_PASSED) {
        observation fresh = observe(count->job, input, ALONE);
        g_array_append_val(count->seen, fresh);
        one = &g_array_index(count->seen, observation, count->seen->len - 1);
    }
    if (!one)
        return;
    count->ladders_asked += group == WITH_LADDER;
    count->ladders_claimed += group == WITH_LADDER && one->kind == ANSWERED && !one->says_none;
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

void score_groups(trial *job, const case_set *cases, bool allow_slow, GArray *seen,
                  GArray *scores) {
    tally count = {.job = job, .allow_slow = allow_slow, .seen = seen};
    for (case_group group = 0; group < CASE_GROUPS; group++)
        count.cases[group] = g_ptr_array_new();
    for (size_t i = 0; i < cases->small->len; i++)
        count_case(&count, cases->small->pdata[i], false);
    for (size_t i = 0; i < cases->heavy->len; i++)
        count_case(&count, cases->heavy->pdata[i], true);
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
    const part *asked = job->asked;
    double unused = 0; /* the points of groups that the problem's rules leave without cases */
    for (case_group group = 0; group < CASE_GROUPS; group++)
        unused += count.cases[group]->len || group == WITH_LADDER ? 0 : asked->points[group];
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        g_autoptr(GPtrArray) inputs = count.cases[group];
        if (!inputs->len && group != WITH_LADDER)
            continue;
        double points = asked->points[group] + (group == WITH_LADDER ? unused : 0);
        group_score made = {g_strconcat(asked->name ? asked->name : "", asked->name ? ": " : "",
                                        group_name(group), NULL),
                            count.outcomes[group],
                            shares[group] < 1 ? floor(100 * shares[group] * points) / 100 : points,
                            points};
        g_array_append_val(scores, made);
    }
}
