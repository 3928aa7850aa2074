#include "measure/ratios.h"

estimate value_of(const bench_row *row, measure what) {
    if (what == PEAK_BYTES)
        return exactly(row->lab_part ? row->peak_bytes : (double)row->bytes);
    return what < SEARCH_TIME ? row->means[what] : what == SEARCH_TIME ? row->search : row->total;
}

static estimate ratio_of_counts(const bench_row *row, const bench_row *other, measure what) {
    return ratio_of_means((double *)row->counts[what]->data, (double *)other->counts[what]->data,
                          MIN(row->queries, other->queries), row->list->population);
}

static double sample_of(const bench_row *row, measure what, size_t round) {
    return row->search_samples[round] +
           (what == TOTAL_TIME ? row->build_samples[round] + row->prepare_samples[round] : 0);
}

/* What the choice of queries may do to the ratio of two times. If the rows asked different numbers
 * of queries, this also moves the ratio to those that both asked. */
static estimate choice_of_queries(const bench_row *row, const bench_row *other) {
    if (row->solver && other->solver)
        return scaled(ratio_of_counts(row, other, EFFORT),
                      other->means[EFFORT].value / row->means[EFFORT].value);
    if (row->solver)
        return scaled(row->means[EFFORT], 1 / row->means[EFFORT].value);
    return other->solver ? inverse_of(scaled(other->means[EFFORT], 1 / other->means[EFFORT].value))
                         : exactly(1);
}

static double share_of_searching(const bench_row *row, measure what) {
    return row->solver ? row->search.value / value_of(row, what).value : 0;
}

estimate ratio_of(const bench_row *row, const bench_row *other, measure what) {
    if (what < SEARCH_TIME)
        return ratio_of_counts(row, other, what);
    /* Round by round, so that a change in the machine's speed cancels. */
    double ratios[ROUNDS];
    for (size_t round = 0; round < ROUNDS; round++)
        ratios[round] = sample_of(row, what, round) / sample_of(other, what, round);
    return product_of(median_of(ratios, ROUNDS),
                      damped(choice_of_queries(row, other),
                             MAX(share_of_searching(row, what), share_of_searching(other, what))));
}
