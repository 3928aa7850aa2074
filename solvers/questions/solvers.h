/* The list of solvers. It drives the commands, the checker, the benchmark and the tests. */
#ifndef WL_SOLVERS_H
#define WL_SOLVERS_H

#include "core/solver.h"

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
    ROW(wl_dijkstra) \
    ROW(wl_bfs_tuned) \
    ROW(wl_table) \
    /* end of the solvers */
// clang-format on

#define WL_DECLARE_SOLVER(name) extern const wl_solver name;
WL_SOLVERS(WL_DECLARE_SOLVER)

#endif
