/* The untimed pass: it checks a solver's answers, counts its work, and asks as many queries as its
 * means need. It never reads the clock, so every machine asks the same queries. */
#ifndef MEASURE_COUNTING_H
#define MEASURE_COUNTING_H

#include "measure/arena.h"

/* For a row of one of our solvers that is still ROW_OK. It may rule the row out. */
void count_row(arena *place, bench_row *row);

/* Is every mean count of a finished row within 5% of the true mean, with 95% confidence? */
bool is_precise(const bench_row *row);

/* Is it asked queries until it is precise, however long that takes? */
bool must_be_precise(const experiment *run, const bench_row *row);

#endif
