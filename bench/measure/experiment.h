/* A run of the benchmark: what was asked for, and what was measured. docs/method.md says why. */
#ifndef MEASURE_EXPERIMENT_H
#define MEASURE_EXPERIMENT_H

#include "measure/statistics.h"
#include "wordladder.h"
#include "words/families/family.h"

#include <jansson.h>

#define OWN_FAMILY "own"
enum { SAMPLES = 7, QUERIES = 16 };

/* One word list. The figures are filled in when it is measured. */
typedef struct {
    const char *family_name;
    const family *kind; /* NULL for a sample of the user's own list */
    size_t size, length, queries;
    char hash[65];
    double yardstick; /* nanoseconds for some fixed work, while this list was being timed */
    double mean_degree, mean_steps; /* mean_steps is NAN where no query has a ladder */
} test_list;

typedef enum { ROW_OK, ROW_BUDGET, ROW_SKIPPED, ROW_WRONG } row_status;

/* One contender on one list. Only a row that is ROW_OK has figures. */
typedef struct {
    const test_list *list;
    const wl_solver_info *solver; /* NULL for a guest, and then only the total time is known */
    const wl_finder_info *finder;
    const char *guest;
    bool any_ladder; /* a guest's problem does not ask for a shortest one */
    row_status status;
    char reason[200];
    uint64_t expanded, compared, steps; /* sums over the queries */
    size_t peak_frontier, bytes, index_bytes, prepared_bytes;
    /* Nanoseconds: for one query; to build the index; for what the solver precomputes, if any. */
    double search_samples[SAMPLES], build_samples[SAMPLES], prepare_samples[SAMPLES];
    estimate search, build, prepare, total; /* total: from the bare words to one answer */
} bench_row;

/* How much less a search from both ends expands than bfs-level, at one distance. */
typedef struct {
    const test_list *list;
    size_t steps, queries;
    uint64_t one_end, both_ends;
} distance_gain;

typedef struct {
    GPtrArray *solvers, *finders;
    GPtrArray *lists;                  /* of test_list: family by family, in rising size */
    const wl_solver_info *base_solver; /* the finders are compared on this, */
    const wl_finder_info *base_finder; /* and the solvers on this */
    const test_list *heat_list;        /* every pair runs on this one */
    bool all_pairs;                    /* or on all of them */
    GPtrArray *hosts;                  /* of the guests that race: see turns.h */
    wl_dictionary *own;
    const char *own_name;
    uint64_t seed;
    wl_options budget;
    bool quick;

    GArray *rows, *gains;
    GPtrArray *guests;         /* their verdicts, or NULL */
    json_t *machine, *changes; /* changes: NULL with no baseline */
    GPtrArray *warnings;
    double seconds;
} experiment;

/* Adds a family's lists: those of `sizes` that it has room for, or else its usual range. */
void plan_family(experiment *run, const family *kind, size_t length, const GArray *sizes);

/* Call once the solvers, finders and lists are chosen. */
void experiment_prepare(experiment *run);
void experiment_clear(experiment *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(experiment, experiment_clear)

/* Measures every list in turn. After Ctrl-C it returns with the rows that were finished. */
void experiment_run(experiment *run);

workload *make_workload(const experiment *run, const test_list *list);

static inline bench_row *row_at(const experiment *run, size_t number) {
    return &g_array_index(run->rows, bench_row, number);
}

/* The row, if there is one and it is ROW_OK. */
const bench_row *finished_row(const experiment *run, const test_list *list,
                              const wl_solver_info *solver, const wl_finder_info *finder);

/* Are these the same contender in the same family? */
bool same_series(const bench_row *a, const bench_row *b);

/* False for the pairs that run on the heat map's list alone. */
bool runs_everywhere(const experiment *run, const bench_row *row);

/* The last list of each family. The caller frees the array. */
GPtrArray *largest_lists(const experiment *run);

/* The first row of each series. The caller frees the array. */
GPtrArray *series_of(const experiment *run);

static inline double per_query(const bench_row *row, uint64_t sum) {
    return (double)sum / (double)row->list->queries;
}

const char *row_status_name(row_status status);

static inline const char *solver_name(const bench_row *row) {
    return row->solver ? row->solver->name : row->guest;
}

static inline const char *finder_name(const bench_row *row) {
    return row->finder ? row->finder->name : "own";
}

static inline bool finds_shortest(const bench_row *row) {
    return row->solver ? row->solver->shortest : !row->any_ladder;
}

static inline bool precomputes(const bench_row *row) {
    return row->solver && row->solver->precomputes;
}

/* Fits the finished rows of a series, by `compared` or by time. False if they are too few. */
bool series_growth(const experiment *run, const bench_row *series, bool by_time, growth *fit);

#endif
