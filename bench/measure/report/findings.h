/* The report's questions. Each answer is computed from the run; none is written in advance. */
#ifndef REPORT_FINDINGS_H
#define REPORT_FINDINGS_H

#include "measure/experiment.h"
#include "measure/report/chart.h"
#include "support/table.h"

/* A question leaves out whatever the run has no data for. */
typedef struct {
    GString *answer;
    chart *plot;
    table *figures;
} finding;

typedef struct {
    const char *text;
    void (*answer)(const experiment *run, finding *out);
} question;

/* search_findings.c */
extern const question hopeless_question, two_queues_question, memory_question, both_ends_question;

/* cost_findings.c */
extern const question heat_question, break_even_question, growth_question, race_question;

/* ---- size_charts.c: something measured, against the size of the list ---- */

typedef enum { SEARCH_TIME, TOTAL_TIME, EXPANDED, COMPARED, MEMORY } measure;

typedef bool row_filter(const experiment *run, const bench_row *row);
row_filter on_base_finder, on_base_solver, in_the_race;

/* A line for each contender that `wanted` accepts, in the family of `list`. */
chart *size_chart(const experiment *run, const char *name, const test_list *list, measure what,
                  row_filter *wanted);

/* One color for a solver, and one for a family, in every chart. */
size_t style_of_solver(const wl_solver_info *solver);
size_t style_of_finder(const wl_finder_info *finder);
size_t style_of_family(const family *kind);

/* The contender's row on the largest list that it finished in the family of `list`, or NULL. */
const bench_row *last_finished(const experiment *run, const test_list *list,
                               const wl_solver_info *solver, const wl_finder_info *finder);

/* Appends a sentence to the answer. */
void say(finding *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
