/* A benchmark run whose figures a test chooses, to see what the report makes of them. */
#ifndef TESTS_MADE_UP_RUN_H
#define TESTS_MADE_UP_RUN_H

#include "measure/report/report.h"

#include <criterion/criterion.h>

/* Names are divided by spaces. Every family gets all the sizes. */
void plan_run(const char *solvers, const char *finders, const char *family_names,
              const char *sizes);
extern experiment run;

/* Adds lists of those shapes, each written as "FAMILY SIZE B D", to a run with no lists. */
void plan_shapes(const char *solvers, const char *const *shapes);

/* `who` is "FAMILY SIZE SOLVER FINDER", or "#PLACE - SOLVER FINDER" for the list in that place; a
 * solver that we do not have is a guest. Add rows in rising size. A time has an interval of 5% on
 * either side, so a ratio of two has 10%. A count is exact, and is 10 until it is changed. */
bench_row *timed(const char *who, double nanoseconds);
bench_row *counting(bench_row *row, measure what, double count);
bench_row *stopped(const char *who, row_status status, const char *reason);

/* It lasts for the test. */
const finding *finding_for(const question *asked);

/* A table's row, with | between its cells; and a chart's lines, or its notes. */
const char *row_in(const finding *found, size_t table_number, size_t row);
const char *lines_in(const finding *found);
const char *notes_in(const finding *found);

#define expect_text(text, wanted) cr_assert_str_eq(with_names_set(text, "", ""), wanted)
#define expect_answer(asked, wanted) expect_text(finding_for(&(asked))->answer->str, wanted)
#define expect_evidence(asked, wanted) expect_text(finding_for(&(asked))->evidence->str, wanted)

void forget_run(void);

#endif
