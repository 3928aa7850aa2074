/* A finished row's figures, and how two rows on one list compare. Every interval includes the
 * choice of queries. */
#ifndef MEASURE_RATIOS_H
#define MEASURE_RATIOS_H

#include "measure/experiment.h"

estimate value_of(const bench_row *row, measure what);

/* That of `row` divided by that of `other`, on the queries that both asked. */
estimate ratio_of(const bench_row *row, const bench_row *other, measure what);

/* Is its figure the smaller, with 95% confidence? If neither's is, they tie. */
static inline bool beats(const bench_row *row, const bench_row *other, measure what) {
    return ratio_of(row, other, what).high < 1;
}

#endif
