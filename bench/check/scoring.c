#include "check/scoring.h"

typedef struct {
    trial *job;
    bool allow_slow;
    GArray *seen;
    group_outcome outcomes[CASE_GROUPS];
    size_t cases[CASE_GROUPS];
    size_t ladders_asked, ladders_claimed;
} tally;

static group_outcome outcome_of(const observation *one) {
    return is_right(one)           ? GROUP_PASSED
           : one->kind == ANSWERED ? GROUP_WRONG
           : one->kind == CRASHED  ? GROUP_CRASHED
                                   : GROUP_TOO_SLOW;
}

/* The worst that has been seen of it, as it may have been run after other inputs too. */
static const observation *seen_before(const tally *count, const puzzle *input) {
    const observation *found = NULL;
    for (size_t i = 0; i < count->seen->len; i++) {
        const observation *one = &g_array_index(count->seen, observation, i);
        if (one->input == input && (!found || is_right(found)))
            found = one;
    }
    return found;
}

static void count_case(tally *count, const puzzle *input, bool is_large) {
    const observation *one = seen_before(count, input);
    bool has_ladder = (one ? one->steps : puzzle_steps(count->job->rules, input)) != NO_LADDER;
    /* One mistake where there is no ladder should not cost the large inputs too. */
    bool is_same_mistake = !has_ladder && count->outcomes[WITHOUT_LADDER] != GROUP_PASSED &&
                           (!one || outcome_of(one) == count->outcomes[WITHOUT_LADDER]);
    case_group group = is_large && !is_same_mistake ? LARGE_INPUTS
                       : is_example(input)          ? EXAMPLES
                       : has_ladder                 ? WITH_LADDER
                                                    : WITHOUT_LADDER;
    count->cases[group]++;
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

void score_groups(trial *job, const case_set *cases, bool allow_slow, GArray *seen,
                  GArray *scores) {
    tally count = {.job = job, .allow_slow = allow_slow, .seen = seen};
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

    const part *asked = job->asked;
    double unused = 0; /* the points of groups that the problem's rules leave without cases */
    for (case_group group = 0; group < CASE_GROUPS; group++)
        unused += count.cases[group] || group == WITH_LADDER ? 0 : asked->points[group];
    for (case_group group = 0; group < CASE_GROUPS; group++) {
        if (!count.cases[group] && group != WITH_LADDER)
            continue;
        group_outcome fared = count.outcomes[group];
        double points = asked->points[group] + (group == WITH_LADDER ? unused : 0);
        group_score made = {
            g_strconcat(asked->name ? asked->name : "", asked->name ? ": " : "", group_name(group),
                        NULL),
            fared, fared == GROUP_PASSED || fared == GROUP_SLOW_ALLOWED ? points : 0, points};
        g_array_append_val(scores, made);
    }
}
