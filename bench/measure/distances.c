#include "measure/distances.h"

#include "support/console.h"

#include <math.h>

enum { MAX_STEPS = 16 };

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

void measure_gains(experiment *run, const test_list *list, const workload *words,
                   reference *oracle) {
    if (!finished_row(run, list, wl_solver_named("bfs-level"), run->base_finder) ||
        !finished_row(run, list, wl_solver_named("bfs-bidirectional"), run->base_finder) ||
        isnan(list->mean_steps))
        return;
    wl_dictionary *dictionary = dictionary_of(words->words, words->length);
    wl_index *index;
    wl_search *search;
    require(wl_index_new(&index, dictionary, &(wl_options){.timeout = G_MAXDOUBLE}));
    require(wl_search_new(&search, index));
    distance_gain gains[MAX_STEPS + 1] = {0};
    rng random = {run->seed};
    for (size_t q = 0; q < list->queries && !interrupted(); q++) {
        const char *begin = query_at(words->queries, q)->begin, *targets[MAX_STEPS + 1] = {0};
        choose_targets(words, reference_distances(oracle, begin), &random, targets);
        for (int steps = 1; steps <= MAX_STEPS && targets[steps]; steps++) {
            const query asked = {.begin = begin, .target = targets[steps]};
            gains[steps].queries++;
            gains[steps].one_end +=
                expanded_by(wl_solver_named("bfs-level"), search, oracle, &asked, steps);
            gains[steps].both_ends +=
                expanded_by(wl_solver_named("bfs-bidirectional"), search, oracle, &asked, steps);
        }
    }
    for (size_t steps = 1; steps <= MAX_STEPS && 2 * gains[steps].queries >= list->queries;
         steps++) {
        gains[steps].list = list;
        gains[steps].steps = steps;
        g_array_append_val(run->gains, gains[steps]);
    }
    wl_search_free(search);
    wl_index_free(index);
    wl_dictionary_free(dictionary);
}
