#include "core/tables.h"

#include <string.h>

#define ADDRESS(name) &(name),
const wl_solver *const wl_solvers[WL_SOLVER_COUNT] = {WL_SOLVERS(ADDRESS)};
const wl_finder *const wl_finders[WL_FINDER_COUNT] = {WL_FINDERS(ADDRESS)};

const wl_solver *wl_solver_named(const char *name) {
    for (size_t i = 0; i < WL_SOLVER_COUNT; i++)
        if (strcmp(wl_solvers[i]->name, name) == 0)
            return wl_solvers[i];
    return NULL;
}

const wl_finder *wl_finder_named(const char *name) {
    for (size_t i = 0; i < WL_FINDER_COUNT; i++)
        if (strcmp(wl_finders[i]->name, name) == 0)
            return wl_finders[i];
    return NULL;
}
