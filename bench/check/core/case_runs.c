#include "check/core/case_runs.h"

#include "check/core/cases/cases.h"

enum { MAX_CRASHES = 20 };

/* A solution that is too slow on some cases may be wrong on others. After its first time-out it
 * gets a short limit, which it may run out of this often. */
enum {
    TIME_OUTS_WITH_A_LADDER = 20,
    TIME_OUTS_WITHOUT = 3,
    TIME_OUTS_ON_HEAVY_CASES = 8,
    TIME_OUTS_WITH_NO_ANSWER = 2
};

/* A solution that is known to be wrong is not run on and on, if each case takes it long.
 * Where it is scored, it is: no score may depend on the clock. */
enum { SECONDS_ONCE_WRONG = 2 };

typedef enum { FULL_LIMIT, SHORT_LIMIT } limit;

/* Stops at the first case that goes over the limit, and returns those that are left; else NULL. */
static vector *run_until_slow(case_runs *runs, const vector *cases, limit under) {
    size_t crashes = 0;
    bool is_wrong = false;
    double seconds_wrong = 0;
    for (size_t i = 0;
         i < cases->count && crashes < MAX_CRASHES && seconds_wrong < SECONDS_ONCE_WRONG; i++) {
        const observation *one = under == FULL_LIMIT ? observe(runs->job, cases->items[i], ALONE)
                                                     : observe_briefly(runs->job, cases->items[i]);
        is_wrong = is_wrong || one->objection;
        seconds_wrong += is_wrong && !runs->is_scored ? one->run.nanoseconds / 1e9 : 0;
        /* Starting a solution again costs far more than a case does. */
        crashes += one->run.kind != CRASHED ? 0 : one->run.must_restart ? MAX_CRASHES / 2 : 1;
        if (under == FULL_LIMIT || !never_ends(one))
            vector_add(runs->seen, one);
        else if (!runs->suspect || one->input->words->count < runs->suspect->words->count)
            runs->suspect = one->input;
        if (never_ends(one))
            return vector_copy(&(vector){cases->items + i + 1, cases->count - i - 1, 0});
    }
    return NULL;
}

static bool has_answered(const case_runs *runs) {
    for (size_t i = 0; i < runs->seen->count; i++)
        if (observation_at(runs->seen, i)->run.kind == ANSWERED)
            return true;
    return false;
}

/* One that never answers is soon given up, as it may be sleeping through each time-out. */
static void run_briefly(case_runs *runs, const vector *cases, size_t time_outs) {
    const traits *language = &runs->job->solution->language;
    const vector *left = run_until_slow(runs, cases, SHORT_LIMIT);
    for (size_t spent = 1; left && spent < time_outs && language->restarts_quickly &&
                           (spent < TIME_OUTS_WITH_NO_ANSWER || has_answered(runs));
         spent++)
        left = run_until_slow(runs, left, SHORT_LIMIT);
}

/* If the first time-out is on the best input to show, no second one is needed. */
static bool hangs_on_the_least(case_runs *runs, const vector *cases) {
    const puzzle *least = NULL;
    for (size_t i = 0; i < cases->count; i++) {
        const puzzle *input = cases->items[i];
        if ((!least || input->words->count < least->words->count) &&
            puzzle_steps(runs->job->rules, input) == NO_LADDER)
            least = input;
    }
    const observation *one = least ? observe(runs->job, least, ALONE) : NULL;
    if (one && never_ends(one))
        vector_add(runs->seen, one);
    return one && never_ends(one);
}

/* Most solutions that hang do so only where there is no ladder. */
bool run_small_cases(case_runs *runs, const vector *cases) {
    const vector *left =
        hangs_on_the_least(runs, cases) ? cases : run_until_slow(runs, cases, FULL_LIMIT);
    if (!left)
        return false;
    size_t first_size = observation_at(runs->seen, runs->seen->count - 1)->input->words->count;
    vector *with_ladder = vector_new(), *without = vector_new();
    for (size_t i = 0; i < left->count; i++)
        vector_add(puzzle_steps(runs->job->rules, left->items[i]) == NO_LADDER ? without
                                                                               : with_ladder,
                   left->items[i]);
    run_briefly(runs, with_ladder, TIME_OUTS_WITH_A_LADDER);
    if (!runs->job->solution->language.restarts_quickly || !has_answered(runs))
        return true;
    run_briefly(runs, without, TIME_OUTS_WITHOUT);
    if (runs->suspect && runs->suspect->words->count < first_size) /* a better one to show */
        vector_add(runs->seen, observe(runs->job, runs->suspect, ALONE));
    return true;
}

/* Of those that were not reached. Any search that tries every path is slow on them. */
static vector *cliques_left(const vector *cases, size_t reached) {
    vector *left = vector_new();
    for (size_t i = reached; i < cases->count; i++)
        if (is_among(((const puzzle *)cases->items[i])->name,
                     (const char *[]){CASE_NEAR_TARGET, CASE_CUT_OFF, NULL}))
            vector_add(left, cases->items[i]);
    return left;
}

void run_heavy_cases(case_runs *runs, const vector *cases) {
    size_t before = runs->seen->count;
    vector *left = run_until_slow(runs, cases, FULL_LIMIT);
    if (!left)
        run_until_slow(runs, cliques_left(cases, runs->seen->count - before), FULL_LIMIT);
    while (left && left->count > 0 &&
           is_on_dictionary(runs->job->rules, left->items[left->count - 1]))
        left->count--;
    if (left && runs->job->solution->language.restarts_quickly)
        run_briefly(runs, left, TIME_OUTS_ON_HEAVY_CASES);
}

bool is_slow_on_any(trial *job, const vector *cases) {
    return run_until_slow(&(case_runs){job, .seen = vector_new()}, cases, FULL_LIMIT);
}
