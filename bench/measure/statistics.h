/* Medians and growth rates, each with a 95% confidence interval. */
#ifndef MEASURE_STATISTICS_H
#define MEASURE_STATISTICS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double value, low, high;
} estimate;

enum { MIN_INTERVAL_SAMPLES = 6 };

/* The interval comes from the order of the samples alone, so it assumes no distribution. With
 * fewer samples than that it is their whole range, and less sure than 95%. */
estimate median_of(const double *samples, size_t count);

static inline estimate exactly(double value) {
    return (estimate){value, value, value};
}

static inline bool overlap(estimate a, estimate b) {
    return a.low <= b.high && b.low <= a.high;
}

typedef struct {
    estimate exponent;      /* of cost = c * size^exponent */
    double doubling;        /* what doubling the size does to the cost, at the largest sizes */
    bool beyond_polynomial; /* the exponent itself keeps rising */
} growth;

enum { MIN_FIT_POINTS = 4 };

/* Least squares on logarithms. Needs MIN_FIT_POINTS rising sizes, and costs above zero. */
growth fit_growth(const double *sizes, const double *costs, size_t count);

#endif
