/* The list of finders. It drives the commands, the checker, the benchmark and the tests. */
#ifndef WL_FINDERS_H
#define WL_FINDERS_H

#include "core/finder.h"

// clang-format off
#define WL_FINDERS(ROW) \
    ROW(wl_scan) \
    ROW(wl_graph_pairwise) \
    ROW(wl_graph) \
    ROW(wl_scan_simd) \
    ROW(wl_alphabet) \
    ROW(wl_buckets) \
    /* end of the finders */
// clang-format on

#define WL_DECLARE_FINDER(name) extern const wl_finder name;
WL_FINDERS(WL_DECLARE_FINDER)

/* In a plain index by wl_buckets: `word`, and all that differ from it only at `position`. */
wl_span wl_bucket(const wl_index *buckets, wl_id word, size_t position);

/* What scan-simd is on a processor without AVX2. Not in the list: it is here to be tested. */
extern const wl_finder wl_scan_simd_portable;

#endif
