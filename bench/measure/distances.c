#include "measure/distances.h"

#include "support/console.h"

enum { MAX_STEPS = 16, BEGINS = 64 };

static uint64_t expanded_by(const wl_solver_info *solver, wl_search *search,
                            const reference *oracle, const query *asked, int steps) {
    wl_result result;
    const wl_options patient = {.solver = solver->name, .timeout = G_MAXDOUBLE};
    require(wl_solve(search, asked->begin, asked->target, &patient, &result));
    const char *objection =
        reference_objection(oracle, asked->begin, asked->target, steps, true, &result);
    if (objection) {
        note("%s is wrong from %s to %s: %s", solver->name, asked->begin, asked->target, objection);
        finish(EXIT_NEGATIVE);
    }
    return result.expanded;
}

/* Chooses a word at each distance, each with the same chance, in one pass. */
static void choose_targets(const workload *words, const int *steps, rng *random,
                           const char *targets[MAX_STEPS + 1]) {
    size_t seen[MAX_STEPS + 1] = {0};
    for (size_t i = 0; i < words->words->len; i++)
        if (steps[i] > 0 && steps[i] <= MAX_STEPS && random_below(random, ++seen[steps[i]]) == 0)
            targets[steps[i]] = words->words->pdata[i];
}

void measure_gains(experiment *run, arena *place) {
    const wl_solver_info *one_end = wl_solver_named("bfs-level"),
                         *both_ends = wl_solver_named("bfs-bidirectional");
    if (!finished_row(run, place->list, one_end, run->base_finder) ||
        !finished_row(run, place->list, both_ends, run->base_finder) ||
        known_query_at(place, 0)->steps == NO_LADDER)
        return;
    wl_search *search = index_for(place, run->base_finder)->search;
    distance_gain gains[MAX_STEPS + 1] = {0};
    double by_one[MAX_STEPS + 1][BEGINS], by_both[MAX_STEPS + 1][BEGINS];
    size_t begins = arena_queries(place, BEGINS);
    rng random = {run->seed};
    for (size_t q = 0; q < begins && !interrupted(); q++) {
        const char *begin = query_at(place->words->queries, q)->begin,
                   *targets[MAX_STEPS + 1] = {0};
        choose_targets(place->words, reference_distances(place->oracle, begin), &random, targets);
        for (int steps = 1; steps <= MAX_STEPS && targets[steps]; steps++) {
            const query asked = {.begin = begin, .target = targets[steps]};
            uint64_t one = expanded_by(one_end, search, place->oracle, &asked, steps),
                     both = expanded_by(both_ends, search, place->oracle, &asked, steps);
            by_one[steps][gains[steps].queries] = (double)one;
            by_both[steps][gains[steps].queries++] = (double)both;
            gains[steps].one_end += one;
            gains[steps].both_ends += both;
        }
    }
    for (size_t steps = 1; steps <= MAX_STEPS && 2 * gains[steps].queries >= MAX(begins, 3);
         steps++) {
        gains[steps].list = place->list;
        gains[steps].steps = steps;
        gains[steps].ratio = ratio_of_means(by_one[steps], by_both[steps], gains[steps].queries, 0);
        g_array_append_val(run->gains, gains[steps]);
    }
}
