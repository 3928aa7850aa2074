#include "measure/counting.h"

#include "support/console.h"
#include "support/text.h"

/* Under the 5% that is promised: a row stops as soon as its interval is narrow enough, so it tends
 * to stop on a sample that looks steadier than the queries are. */
static const double MARGIN = 0.046;

/* The effort that a row may spend on queries that it does not have to ask. A unit is about 3 ns. */
static const double TO_FILL_THE_ROUNDS = 5e5, TO_NARROW_ITS_INTERVAL = 1e7,
                    ON_THE_FEATURED_LIST = 1e8;

/* No row asks more than PLENTY for those reasons. */
enum { FEWEST_FOR_PRECISION = 2 * ROUNDS, PLENTY = 4000 };

/* Up to the size that Programmers allows, the answers may quote any list: DFS gives up there. */
enum { JUDGES_SIZE = 50 };

/* A query that spends its whole budget is slow, and slowest with a slow finder. */
static bool has_failed_enough(const experiment *run, const bench_row *row) {
    return row->queries - row->finished >= (row->finder == run->base_finder ? ROUNDS : 3);
}

/* scan-simd makes this many comparisons at once. */
static uint64_t comparisons_at_once(const bench_row *row) {
    return g_str_equal(row->finder->name, "scan-simd") ? 16 : 1;
}

static double effort_of(const bench_row *row, const wl_result *result) {
    return 24 + 8 * (double)result->expanded +
           (double)result->compared / (double)comparisons_at_once(row);
}

bool is_precise(const bench_row *row) {
    bool precise = row->queries >= FEWEST_FOR_PRECISION || row->queries == row->list->population;
    for (size_t what = 0; what < COUNTS; what++)
        precise &= margin_of(row->means[what]) <= MARGIN;
    return precise;
}

bool must_be_precise(const experiment *run, const bench_row *row) {
    /* These walk paths, and one query can cost them a thousand times as much as another. */
    if (row->solver == wl_solver_named("dfs-backtrack") ||
        row->solver == wl_solver_named("dfs-deepening"))
        return false;
    const test_list *list = row->list;
    if (run->named_sizes || (list == run->heat_list && row->solver == run->base_solver))
        return true;
    /* The answers quote no other lists. Those are points on a chart, with their intervals. */
    g_autoptr(GPtrArray) largest = largest_lists(run);
    return row->finder == run->base_finder &&
           (list == run->heat_list || list->steps || list->branching || list->size <= JUDGES_SIZE ||
            g_ptr_array_find(largest, list, NULL));
}

static bool wants_more(const experiment *run, const bench_row *row, double effort) {
    if (row->quota)
        return row->queries < row->quota;
    if (row->status != ROW_OK) /* only the share that finishes is left to learn */
        return !has_failed_enough(run, row) && effort < 5 * TO_NARROW_ITS_INTERVAL;
    bool precise = is_precise(row);
    if (!precise && (must_be_precise(run, row) ||
                     (row->finder == run->base_finder && row->queries < FEWEST_FOR_PRECISION)))
        return true;
    double allowance =
        precise || row->finder != run->base_finder ? TO_FILL_THE_ROUNDS : TO_NARROW_ITS_INTERVAL;
    if (row->list == run->featured && row->finder == run->base_finder)
        allowance = ON_THE_FEATURED_LIST;
    else if (row->list->steps && !row->list->branching) /* the race for any ladder is quoted too */
        allowance = ON_THE_FEATURED_LIST / 4;
    else if (row->list == run->heat_list)
        allowance = TO_NARROW_ITS_INTERVAL;
    /* The reference has to answer each query too, and may search the whole list for it. */
    return row->queries < PLENTY &&
           effort + (double)row->queries * (double)row->list->size < allowance;
}

static void record(bench_row *row, const wl_result *result, size_t remembered, int shortest_steps) {
    const double counts[COUNTS] = {[EXPANDED] = (double)result->expanded,
                                   [COMPARED] = (double)result->compared,
                                   [REMEMBERED] = (double)remembered,
                                   [EFFORT] = effort_of(row, result)};
    for (size_t what = 0; what < COUNTS; what++)
        g_array_append_val(row->counts[what], counts[what]);
    row->queries++;
    row->finished += result->status != WL_BUDGET;
    row->expanded += result->expanded;
    row->compared += result->compared;
    row->steps += result->steps;
    row->shortest_steps += (uint64_t)MAX(shortest_steps, 0);
    row->peak_frontier = MAX(row->peak_frontier, result->peak_frontier);
    row->remembered = MAX(row->remembered, remembered);
    row->bytes = MAX(row->bytes, result->bytes);
}

static void ask_next(const arena *place, wl_search *search, bench_row *row) {
    const query *asked = query_at(place->words->queries, row->queries);
    const known_query *known = known_query_at(place, row->queries);
    wl_options budget = place->run->budget;
    budget.solver = row->solver->name;
    budget.max_compared *= comparisons_at_once(row);
    wl_result result;
    require(wl_solve_ids(search, known->begin, known->target, &budget, &result));
    const char *objection = reference_objection(place->oracle, asked->begin, asked->target,
                                                known->steps, row->solver->shortest, &result);
    if (objection)
        rule_out(row, ROW_WRONG, "%s, from %s to %s", objection, asked->begin, asked->target);
    else if (result.status == WL_BUDGET && row->status == ROW_OK)
        rule_out(row, ROW_BUDGET, "%s", result.reason);
    record(row, &result, wl_search_remembered(search), known->steps);
}

static void ask_queries(arena *place, wl_search *search, bench_row *row) {
    for (size_t what = 0; what < COUNTS; what++)
        row->counts[what] = g_array_new(FALSE, FALSE, sizeof(double));
    do {
        /* All rows take the same strides, so many end on the very same queries. */
        size_t stride = MAX(ROUNDS, row->queries / 8), before = row->queries;
        size_t count = arena_queries(place, row->quota ? row->quota : before + stride);
        while (row->queries < count && row->status != ROW_WRONG && !interrupted() &&
               (row->quota || !has_failed_enough(place->run, row)))
            ask_next(place, search, row);
        if (row->queries == before)
            return;
        for (size_t what = 0; what < COUNTS; what++)
            row->means[what] =
                mean_of((double *)row->counts[what]->data, row->queries, row->list->population);
    } while (row->status != ROW_WRONG &&
             wants_more(place->run, row, row->means[EFFORT].value * (double)row->queries));
}

static void build_table(const arena *place, const wl_index *index, bench_row *row) {
    uint64_t bytes = 0;
    wl_error failure = precompute(place, index, row->solver, &bytes);
    if (failure == WL_ERROR_INDEX_TOO_LARGE)
        rule_out(row, ROW_BUDGET, "its table would need %s, which is over the limit",
                 bytes_label((double)bytes).text);
    else if (failure)
        rule_out(row, ROW_BUDGET, "the budget ran out while building its table");
    row->prepared_bytes = bytes;
}

void count_row(arena *place, bench_row *row) {
    const built_index *built = index_for(place, row->finder);
    if (built->failure)
        rule_out(row, ROW_BUDGET, "%s", index_failure(built->failure));
    else if (precomputes(row))
        build_table(place, built->index, row);
    if (row->status != ROW_OK)
        return;
    row->index_bytes = wl_index_bytes(built->index);
    ask_queries(place, built->search, row);
}
