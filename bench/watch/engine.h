/* A dictionary, its index and a search, kept together to answer queries. */
#ifndef WATCH_ENGINE_H
#define WATCH_ENGINE_H

#include "wordladder.h"
#include "words/queries.h"

typedef struct {
    bool shown; /* --cost was given, if only as `steps` */
    wl_cost kind;
} cost_rule;

/* What an answer says of its cost. */
typedef struct {
    cost_rule rule;
    bool best;     /* does the solver always find the best ladder under that rule? */
    uint64_t cost; /* of the ladder, if there is one */
} price;

typedef struct {
    wl_dictionary *dictionary;
    wl_index *index;
    wl_search *search; /* NULL if the budget ran out while the index was being built */
    const char *finder;
    cost_rule cost; /* the dictionary's; whoever made that sets it */
    struct {
        bool out_of_budget;
        uint64_t bytes; /* 0 if there is none */
        double seconds;
    } table;
} engine;

/* Takes over the dictionary. */
engine engine_start(wl_dictionary *dictionary, const wl_options *options, bool one_query);
void engine_clear(engine *ready);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(engine, engine_clear)

/* Builds the table, on every core, if the solver needs it. Fails if it would be too large. */
void engine_prepare(engine *ready, const wl_solver_info *solver, const wl_options *options);

/* Finishes after Ctrl-C. */
wl_result engine_solve(engine *ready, const wl_solver_info *solver, const query *asked,
                       const wl_options *options);

/* By the search that gave `result`. Ask before the engine is used again. */
size_t remembered_by(engine *ready, const wl_result *result);

/* False for a solver that keeps its waiting words in an array of its own. */
static inline bool memory_is_known(const wl_result *result) {
    return result->peak_frontier > 0 || result->expanded == 0;
}

price price_of(const engine *ready, const wl_solver_info *solver, const wl_result *result);

/* The exit code for a status. With several solvers on one query, the lowest counts. */
int exit_code_of(wl_status status);

#endif
