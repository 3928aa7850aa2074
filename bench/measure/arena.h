/* One list while it is being measured: its words, its queries with their right answers, and an
 * index for each finder. */
#ifndef MEASURE_ARENA_H
#define MEASURE_ARENA_H

#include "check/core/cases/reference.h"
#include "measure/experiment.h"

typedef struct {
    wl_id begin, target;
    int steps; /* by the reference */
} known_query;

typedef struct {
    const wl_finder_info *finder;
    wl_error failure; /* if it has this, then no index and no search */
    wl_index *index;
    wl_search *search;
} built_index;

typedef struct {
    const experiment *run;
    test_list *list;
    workload *words;
    reference *oracle;
    wl_dictionary *dictionary;
    GArray *queries;    /* of known_query, as far as any row has come */
    GPtrArray *indexes; /* of built_index */
} arena;

arena arena_open(const experiment *run, test_list *list);

/* Fills in the list's figures from the queries that were asked. */
void arena_close(arena *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(arena, arena_close)

/* Makes sure of `count` queries if the list has them, and returns how many of those there are. */
size_t arena_queries(arena *place, size_t count);

static inline const known_query *known_query_at(const arena *place, size_t number) {
    return &g_array_index(place->queries, known_query, number);
}

/* Built when it is first asked for. */
const built_index *index_for(arena *place, const wl_finder_info *finder);

/* Builds what the solver precomputes, within the budget. */
wl_error precompute(const arena *place, const wl_index *index, const wl_solver_info *solver,
                    uint64_t *bytes);

#endif
