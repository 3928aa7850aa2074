/* The two axes. These lists drive the commands, the checker, the benchmark and the tests. */
#ifndef WL_TABLES_H
#define WL_TABLES_H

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
    /* end of the solvers */

#define WL_FINDERS(ROW) \
    ROW(wl_scan) \
    ROW(wl_graph_pairwise) \
    ROW(wl_graph) \
    ROW(wl_scan_simd) \
    ROW(wl_alphabet) \
    ROW(wl_buckets) \
    /* end of the finders */
// clang-format on

#define WL_DECLARE_SOLVER(name) extern const wl_solver name;
#define WL_DECLARE_FINDER(name) extern const wl_finder name;
WL_SOLVERS(WL_DECLARE_SOLVER)
WL_FINDERS(WL_DECLARE_FINDER)

#define WL_NUMBER(name) name##_number,
enum { WL_SOLVERS(WL_NUMBER) WL_SOLVER_COUNT };
enum { WL_FINDERS(WL_NUMBER) WL_FINDER_COUNT };

extern const wl_solver *const wl_solvers[WL_SOLVER_COUNT];
extern const wl_finder *const wl_finders[WL_FINDER_COUNT];

/* What scan-simd is on a processor without AVX2. Not in the table: it is here to be tested. */
extern const wl_finder wl_scan_simd_portable;

/* NULL if there is none of that name. */
const wl_solver *wl_solver_named(const char *name);
const wl_finder *wl_finder_named(const char *name);

#endif
