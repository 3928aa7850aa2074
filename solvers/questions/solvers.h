/* The list of solvers. It drives the commands, the checker, the benchmark and the tests. */
#ifndef WL_SOLVERS_H
#define WL_SOLVERS_H

#include "core/solver.h"
#include "neighbors/finders.h"

// clang-format off
#define WL_SOLVERS(ROW) \
    ROW(wl_bfs_level) \
    ROW(wl_bfs_pair) \
    ROW(wl_dfs_backtrack) \
    ROW(wl_bfs_bidirectional) \
    ROW(wl_dfs_bound) \
    ROW(wl_dfs_deepening) \
    ROW(wl_dfs_first) \
    ROW(wl_astar) \
    /* end of the solvers */
// clang-format on

#define WL_DECLARE_SOLVER(name) extern const wl_solver name;
WL_SOLVERS(WL_DECLARE_SOLVER)

#define WL_NUMBER(name) name##_number,
enum { WL_SOLVERS(WL_NUMBER) WL_SOLVER_COUNT };
extern const wl_solver *const wl_solvers[WL_SOLVER_COUNT];
const wl_solver *wl_solver_named(const char *name);

#endif
