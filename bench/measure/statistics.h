/* Means, medians, ratios and growth rates, each with a 95% confidence interval. */
#ifndef MEASURE_STATISTICS_H
#define MEASURE_STATISTICS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double value, low, high;
} estimate;

/* The interval comes from the order of the samples alone, so it assumes no distribution. With
 * fewer than 6 samples it is their whole range, and less sure than 95%. */
estimate median_of(const double *samples, size_t count);

static inline estimate exactly(double value) {
    return (estimate){value, value, value};
}

/* These take a random sample of `count` different things out of `population`, which is 0 if there
 * are too many to know. A sample of all of them is exact. The values may not be negative. */
estimate mean_of(const double *values, size_t count, size_t population);
estimate ratio_of_means(const double *above, const double *below, size_t count, size_t population);
estimate proportion_of(size_t part, size_t count, size_t population);

/* Of two positive figures whose errors are independent. */
estimate product_of(estimate a, estimate b);

/* What a factor does to a whole if it works on only that share of it. */
static inline estimate damped(estimate factor, double share) {
    return (estimate){1 + share * (factor.value - 1), 1 + share * (factor.low - 1),
                      1 + share * (factor.high - 1)};
}

static inline estimate inverse_of(estimate figure) {
    return (estimate){1 / figure.value, 1 / figure.high, 1 / figure.low};
}

/* The longer side of the interval, as a part of the value. */
double margin_of(estimate figure);

static inline estimate scaled(estimate figure, double factor) {
    return (estimate){figure.value * factor, figure.low * factor, figure.high * factor};
}

static inline bool is_tie(estimate ratio) {
    return ratio.low <= 1 && 1 <= ratio.high;
}

typedef struct {
    estimate exponent; /* of cost = c * size^exponent */
    double doubling;   /* what doubling the size does to the cost, at the largest sizes */
    bool is_power;     /* false if the exponent is no fair summary, and so should not be quoted */
    bool beyond_polynomial; /* the exponent itself keeps rising */
} growth;

enum { MIN_FIT_POINTS = 4 };

/* Least squares on logarithms. Needs MIN_FIT_POINTS rising sizes, and costs above zero. */
growth fit_growth(const double *sizes, const double *costs, size_t count);

#endif
