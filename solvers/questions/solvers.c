#include "questions/solvers.h"

#include <string.h>

#define ADDRESS(name) &(name),
const wl_solver *const wl_solvers[WL_SOLVER_COUNT] = {WL_SOLVERS(ADDRESS)};

const wl_solver *wl_solver_named(const char *name) {
    for (size_t i = 0; i < WL_SOLVER_COUNT; i++)
        if (strcmp(wl_solvers[i]->name, name) == 0)
            return wl_solvers[i];
    return NULL;
}

wl_error wl_solve(wl_search *search, const char *begin, const char *target,
                  const wl_options *options, wl_result *result) {
    *result = (wl_result){.status = WL_NONE};
    const wl_solver *solver =
        options && options->solver ? wl_solver_named(options->solver) : &wl_bfs_bidirectional;
    wl_error error = solver ? wl_search_aim(search, begin, target) : WL_ERROR_UNKNOWN_NAME;
    return error ? error : wl_run(search, solver, options, result);
}
