/* A run of the benchmark: what was asked for, and what was measured. docs/method.md says why. */
#ifndef MEASURE_EXPERIMENT_H
#define MEASURE_EXPERIMENT_H

#include "measure/statistics.h"
#include "wordladder.h"
#include "words/families/family.h"

#include <jansson.h>

#define OWN_FAMILY "own"
enum { ROUNDS = 12 };

/* One word list. The figures after `quotas` are filled in when it is measured. */
typedef struct {
    const char *family_name;
    const family *kind;                    /* NULL for a sample of the user's own list */
    size_t size, length, branching, steps; /* as in a recipe */
    size_t pairs;   /* how many different queries are drawn for it, at the most */
    bool grid_only; /* it is there for branching and depth, and is not in its family's row of sizes
                     */
    GArray *quotas; /* of a baseline, or NULL */
    char hash[65];
    size_t queries;    /* the most that any row asked */
    size_t population; /* all the queries that it has, or 0 if they are too many to know */
    double yardstick;  /* nanoseconds for some fixed work, while this list was being timed */
    double mean_degree, mean_steps; /* mean_steps is NAN where no query has a ladder */
} test_list;

/* What a baseline asked of one contender on a list. */
typedef struct {
    const wl_solver_info *solver;
    const wl_finder_info *finder;
    size_t queries; /* 0 if it was skipped */
} quota;

typedef enum { ROW_OK, ROW_BUDGET, ROW_SKIPPED, ROW_WRONG } row_status;

/* EFFORT weighs the other counts so that it follows a query's time, and is the same on every
 * machine. */
typedef enum {
    EXPANDED,
    COMPARED,
    REMEMBERED,
    EFFORT,
    SEARCH_TIME,
    TOTAL_TIME,
    PEAK_BYTES
} measure;
enum { COUNTS = SEARCH_TIME };

/* One contender on one list. Only a row that is ROW_OK has means and times. */
typedef struct {
    const test_list *list;
    const wl_solver_info *solver; /* NULL for a guest, and then only the total time is known */
    const wl_finder_info *finder;
    const char *guest;
    const char *lab_part; /* if the guest is a search from the lab, whose work is counted */
    double peak_bytes;    /* of that search, on the query that expands most; or NAN */
    bool any_ladder;      /* a guest's problem does not ask for a shortest one */
    size_t quota;         /* of queries; 0 for as many as it needs */
    row_status status;
    char reason[200];
    size_t queries, finished; /* every row asks the list's queries in one order, from the first */
    GArray *counts[COUNTS];   /* a double for each query */
    estimate means[COUNTS];
    uint64_t expanded, compared, steps, shortest_steps; /* sums over the queries */
    size_t peak_frontier, remembered, bytes;            /* the most on any query */
    size_t index_bytes, prepared_bytes;
    /* Nanoseconds: for a mean query; to build the index; for what the solver precomputes, if any.
     */
    double search_samples[ROUNDS], build_samples[ROUNDS], prepare_samples[ROUNDS];
    estimate search, build, prepare, total; /* total: from the bare words to one answer */
} bench_row;

void row_clear(bench_row *row);
void rule_out(bench_row *row, row_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* How much less a search from both ends expands than bfs-level, at one distance. */
typedef struct {
    const test_list *list;
    size_t steps, queries;
    uint64_t one_end, both_ends;
    estimate ratio;
} distance_gain;

/* A figure that differs from the baseline's. */
typedef struct {
    const bench_row *row;
    bool on_all_lists; /* it is the median change of that row's contender */
    const char *what;  /* the figure's key in results.json */
    json_t *before, *after;
    bool is_regression;
} changed_figure;

typedef struct {
    GPtrArray *solvers, *finders;
    GPtrArray *lists;                  /* of test_list: family by family, in rising size */
    const wl_solver_info *base_solver; /* the finders are compared on this, */
    const wl_finder_info *base_finder; /* and the solvers on this */
    const test_list *heat_list;        /* every pair runs on this one */
    bool all_pairs;                    /* or on all of them */
    const test_list *featured; /* the largest of that family, which the first answers quote */
    GPtrArray *hosts;          /* of the guests that race: see turns.h */
    wl_dictionary *own;
    const char *own_name;
    uint64_t seed;
    wl_options budget;
    size_t pairs; /* for every row, or 0 for as many as each needs */
    bool quick, named_solvers, named_finders, named_sizes;

    GArray *rows, *gains;
    GPtrArray *guests; /* their verdicts, or NULL */
    GArray *changes;   /* of changed_figure; NULL with no baseline */
    json_t *machine;
    GPtrArray *warnings;
    double seconds;
} experiment;

void experiment_clear(experiment *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(experiment, experiment_clear)

/* The list's words, and its queries in the order in which they are asked. Fills in its hash. */
workload *make_workload(const experiment *run, test_list *list);

/* Makes sure of `count` queries if the list has them, and returns how many of those there are. */
size_t queries_up_to(workload *words, size_t count);

static inline bench_row *row_at(const experiment *run, size_t number) {
    return &g_array_index(run->rows, bench_row, number);
}

static inline const test_list *list_of_change(const changed_figure *change) {
    static const test_list all = {.family_name = "all"};
    return change->on_all_lists ? &all : change->row->list;
}

/* The row, or NULL; and the same if it is ROW_OK. */
const bench_row *any_row(const experiment *run, const test_list *list, const wl_solver_info *solver,
                         const wl_finder_info *finder);
const bench_row *finished_row(const experiment *run, const test_list *list,
                              const wl_solver_info *solver, const wl_finder_info *finder);

/* Are both in one family's row of sizes? */
static inline bool same_family(const test_list *a, const test_list *b) {
    return a->kind == b->kind && !a->grid_only && !b->grid_only;
}

static inline bool same_contender(const bench_row *a, const bench_row *b) {
    return a->solver == b->solver && a->finder == b->finder && a->guest == b->guest;
}

static inline bool same_series(const bench_row *a, const bench_row *b) {
    return same_family(a->list, b->list) && same_contender(a, b);
}

/* False for the pairs that run on the heat map's list alone. */
bool runs_everywhere(const experiment *run, const bench_row *row);

/* The searches whose costs the textbook gives in branching and depth. NULL past the last. */
const wl_solver_info *textbook_search(size_t number);
bool in_the_textbook(const wl_solver_info *solver);

/* The last list of each family. The caller frees the array. */
GPtrArray *largest_lists(const experiment *run);

/* The first row of each series. The caller frees the array. */
GPtrArray *series_of(const experiment *run);

static inline double per_query(const bench_row *row, uint64_t sum) {
    return (double)sum / (double)row->queries;
}

/* Adds the list's `branching` and `depth` to an object. Each is null unless it was chosen. */
void add_shape(json_t *object, const test_list *list);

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

/* False for a guest, and for a solver that keeps its waiting words in an array of its own. */
static inline bool has_memory_figures(const bench_row *row) {
    return row->solver && (row->peak_frontier > 0 || row->expanded == 0);
}

/* Fits the finished rows of a series, by `compared` or by time. False if they are too few. */
bool series_growth(const experiment *run, const bench_row *series, bool by_time, growth *fit);

#endif
