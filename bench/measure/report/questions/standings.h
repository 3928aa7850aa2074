/* Who won, who tied, and who stopped where and why. Sentences, tables and charts all ask here, so
 * that they cannot disagree. */
#ifndef QUESTIONS_STANDINGS_H
#define QUESTIONS_STANDINGS_H

#include "measure/ratios.h"

typedef bool row_filter(const experiment *run, const bench_row *row);
row_filter on_base_finder, on_base_solver;

/* One of our solvers that searches for a shortest ladder; on the base finder, too; and depth-first,
 * too.
 */
row_filter is_exact_search, is_rival_search, is_exact_dfs;

/* One of the four in textbook_search, on the base finder. */
row_filter is_textbook_search;

/* The finished rows on `list` that `wanted` accepts. The caller frees the array. */
GPtrArray *field_on(const experiment *run, const test_list *list, row_filter *wanted);

/* The row that does best against the others, or NULL if there is none. */
const bench_row *best_of(const GPtrArray *field, measure what);

/* The best row and those that tie with it, in the field's order. The caller frees the array. */
GPtrArray *leaders_of(const GPtrArray *field, measure what);

/* What stands before the row's figure in a table: a winner's mark, a tie's, or nothing. */
const char *mark_of(const GPtrArray *field, const bench_row *row, measure what);
const char *mark_among(const GPtrArray *leaders);
#define MARKS_LEGEND "★ marks the winner, and = those that tie for first place."

/* A series is one contender in one family. Any row that has both stands for it. */
static inline bench_row series_on(const test_list *list, const wl_solver_info *solver,
                                  const wl_finder_info *finder) {
    return (bench_row){.list = list, .solver = solver, .finder = finder};
}

/* Its row on the largest list that it finished, and the row after that. Either may be NULL. */
const bench_row *last_finished(const experiment *run, bench_row series);
const bench_row *stop_of(const experiment *run, bench_row series);

/* For a row that did not finish: a clause, with what lifts the limit on a guest; and a word or two,
 * which give the share of the queries if it finished some. */
const char *why_it_stopped(const experiment *run, const bench_row *row);
const char *limit_reached(const bench_row *row);
bool ran_too_deep(const bench_row *row);

/* The solver's finished row on the base finder, or NULL. */
const bench_row *row_of(const experiment *run, const test_list *list, const char *solver);

/* The largest list in the family of `list` on which a row that `wanted` accepts finished. */
const test_list *largest_finished(const experiment *run, const test_list *list, row_filter *wanted);

/* In each family, the largest list that one of the rival searches finished. The caller frees it. */
GPtrArray *race_lists(const experiment *run);

/* "`bfs-level` and `astar`" */
const char *solvers_in_words(const GPtrArray *rows);

/* Its file's name or, if another guest's is the same, its path. */
const char *guest_name(const experiment *run, const char *path);

/* The first row of each of the students' searches from the lab. The caller frees the array. */
GPtrArray *lab_series(const experiment *run);

/* The solver's name, and why it is no exact search, if it is none. */
const char *table_name(const bench_row *row);

#endif
