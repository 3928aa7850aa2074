/* One ladder, by the solver that is named. */
#include "questions/solvers.h"
#include "core/table.h"

#include <string.h>

#define ADDRESS(name) &(name),
static const wl_solver *const solvers[] = {WL_SOLVERS(ADDRESS)};
enum { SOLVER_COUNT = sizeof solvers / sizeof(wl_solver *) };

static const wl_solver *solver_named(const char *name) {
    if (!name)
        return &wl_bfs_bidirectional;
    /* A name from wl_solver_at is known by its address, so a timed query compares no text. */
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (solvers[i]->info.name == name)
            return solvers[i];
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (strcmp(solvers[i]->info.name, name) == 0)
            return solvers[i];
    return NULL;
}

const wl_solver_info *wl_solver_at(size_t number) {
    return number < SOLVER_COUNT ? &solvers[number]->info : NULL;
}

const wl_solver_info *wl_solver_named(const char *name) {
    const wl_solver *solver = solver_named(name);
    return solver ? &solver->info : NULL;
}

wl_error wl_index_prepare(const wl_index *index, const wl_options *options, size_t threads,
                          uint64_t *bytes) {
    const wl_solver_info *solver = wl_solver_named(options ? options->solver : NULL);
    uint64_t needed = 0;
    wl_error error = !solver               ? WL_ERROR_UNKNOWN_NAME
                     : solver->precomputes ? wl_table_prepare(index, options, threads, &needed)
                                           : WL_OK;
    if (bytes)
        *bytes = needed;
    return error;
}

static const wl_solver *chosen_solver(const wl_search *search, const wl_options *options) {
    const char *name = options ? options->solver : NULL;
    return !name && search->dictionary->cost != WL_COST_STEPS ? &wl_dijkstra : solver_named(name);
}

static void run_solver(void *data) {
    wl_search *search = data;
    if (search->begin == search->target)
        wl_keep_ladder(search, search->target);
    else
        search->solver->run(search, search->begin, search->target);
}

static wl_error solve_aimed(wl_search *search, const wl_solver *solver, const wl_options *options,
                            wl_result *result) {
    wl_search_reset(search, options);
    search->observed = search->observer;
    search->solver = solver;
    if (wl_is_open_question(search))
        wl_search_attempt(search, run_solver, search);
    return wl_search_finish(search, result);
}

wl_error wl_solve(wl_search *search, const char *begin, const char *target,
                  const wl_options *options, wl_result *result) {
    *result = (wl_result){.status = WL_NONE};
    const wl_solver *solver = chosen_solver(search, options);
    wl_error error = solver ? wl_search_aim(search, begin, target) : WL_ERROR_UNKNOWN_NAME;
    return error ? error : solve_aimed(search, solver, options, result);
}

wl_error wl_solve_ids(wl_search *search, wl_id begin, wl_id target, const wl_options *options,
                      wl_result *result) {
    *result = (wl_result){.status = WL_NONE};
    const wl_solver *solver = chosen_solver(search, options);
    if (!solver)
        return WL_ERROR_UNKNOWN_NAME;
    if (!wl_is_listed(search, begin) || !wl_is_listed(search, target))
        return WL_ERROR_NOT_A_WORD;
    search->begin = begin;
    search->target = target;
    search->banned = NULL;
    return solve_aimed(search, solver, options, result);
}
