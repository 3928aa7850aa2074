#include "measure/statistics.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

estimate median_of(const double *samples, size_t count) {
    if (count == 0)
        return (estimate){NAN, NAN, NAN};
    g_autofree double *sorted = g_new(double, count);
    memcpy(sorted, samples, count * sizeof *samples);
    qsort(sorted, count, sizeof *sorted, ascending);
    /* Each sample falls below the true median as a coin falls heads. Drop samples from both ends
     * while the chance of so few heads stays within 2.5%. */
    size_t dropped = 0;
    double chance = pow(0.5, (double)count), tail = chance;
    for (; 2 * dropped + 2 < count; dropped++) {
        chance *= (double)(count - dropped) / (double)(dropped + 1);
        tail += chance;
        if (tail > 0.025)
            break;
    }
    return (estimate){(sorted[(count - 1) / 2] + sorted[count / 2]) / 2, sorted[dropped],
                      sorted[count - 1 - dropped]};
}

/* Student's t at 97.5%. */
static double t_quantile(size_t freedom) {
    static const double first[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    return freedom >= 1 && freedom <= G_N_ELEMENTS(first) ? first[freedom - 1]
                                                          : 1.96 + 2.72 / (double)freedom;
}

/* How far the true mean may lie below and above the sample's. A few queries cost far more than the
 * rest, and a sample that lacks them looks both low and steady. Hall's transformation (1992) of
 * the t interval allows for that, by making the interval longer on the side of the long tail. */
static estimate error_of_mean(const double *values, double mean, size_t count, size_t population) {
    double n = (double)count, squares = 0, cubes = 0;
    for (size_t i = 0; i < count; i++) {
        double off = values[i] - mean;
        squares += off * off;
        cubes += off * off * off;
    }
    if (count < 2 && count != population)
        return (estimate){0, -INFINITY, INFINITY};
    if (count == population || squares == 0)
        return exactly(0);
    double unsampled = population ? 1 - n / (double)population : 1;
    double error = sqrt(unsampled * squares / (n - 1) / n), t = t_quantile(count - 1);
    double skew = cubes / pow(squares, 1.5) / 6;
    if (fabs(skew) < 1e-6)
        return (estimate){0, -t * error, t * error};
    return (estimate){0, -error * (cbrt(1 + 6 * skew * (t - skew)) - 1) / (2 * skew),
                      -error * (cbrt(1 - 6 * skew * (t + skew)) - 1) / (2 * skew)};
}

static double average(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum / (double)count;
}

/* A tiny sample says next to nothing, but a log axis and JSON need an interval with ends. */
static const double WIDEST = 100;

estimate mean_of(const double *values, size_t count, size_t population) {
    double mean = average(values, count);
    estimate error = error_of_mean(values, mean, count, population);
    return (estimate){mean, fmax(mean + error.low, mean / WIDEST),
                      fmin(mean + error.high, mean * WIDEST)};
}

/* What the two have in common on a query cancels, so this is surer than either mean. */
estimate ratio_of_means(const double *above, const double *below, size_t count, size_t population) {
    double top = average(above, count), bottom = average(below, count);
    if (top == 0 || bottom == 0)
        return exactly(top == bottom ? 1 : top / bottom);
    g_autofree double *differences = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        differences[i] = above[i] / top - below[i] / bottom;
    estimate error = error_of_mean(differences, 0, count, population);
    return scaled((estimate){1, fmax(exp(error.low), 1 / WIDEST), fmin(exp(error.high), WIDEST)},
                  top / bottom);
}

/* Wilson's interval, which also holds for none and for all. */
estimate proportion_of(size_t part, size_t count, size_t population) {
    double n = (double)count, share = (double)part / n, z = 1.96;
    double middle = (share + z * z / (2 * n)) / (1 + z * z / n),
           half = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return count == population ? exactly(share)
                               : (estimate){share, fmax(middle - half, 0), fmin(middle + half, 1)};
}

estimate product_of(estimate a, estimate b) {
    return scaled((estimate){1, exp(-hypot(log(a.low / a.value), log(b.low / b.value))),
                             exp(hypot(log(a.high / a.value), log(b.high / b.value)))},
                  a.value * b.value);
}

double margin_of(estimate figure) {
    return figure.value > 0
               ? fmax(figure.high - figure.value, figure.value - figure.low) / figure.value
               : 0;
}

/* The slope of log(cost) against log(size). Needs three points. */
static estimate slope_of(const double *sizes, const double *costs, size_t count) {
    double mean_x = 0, mean_y = 0, xx = 0, xy = 0, yy = 0;
    for (size_t i = 0; i < count; i++) {
        mean_x += log(sizes[i]) / (double)count;
        mean_y += log(costs[i]) / (double)count;
    }
    for (size_t i = 0; i < count; i++) {
        double x = log(sizes[i]) - mean_x, y = log(costs[i]) - mean_y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    double slope = xy / xx, residual = fmax(yy - slope * xy, 0);
    double margin = t_quantile(count - 2) * sqrt(residual / (double)(count - 2) / xx);
    return (estimate){slope, slope - margin, slope + margin};
}

growth fit_growth(const double *sizes, const double *costs, size_t count) {
    /* Small sizes are all constant terms, so where there are enough large ones, fit only those. */
    size_t first = 0, last = count - 1, earlier = last - 1;
    while (count - first > MIN_FIT_POINTS + 1 && sizes[first] < 100 && sizes[last] > 1000)
        first++;
    /* One doubling is mostly the luck of the list, so average three where there is room. */
    double span = sizes[last] >= 400 ? 8 : 2;
    while (earlier > 0 && span * sizes[earlier] > sizes[last] * 1.05)
        earlier--;
    growth fit = {slope_of(sizes + first, costs + first, count - first),
                  pow(costs[last] / costs[earlier], 1 / log2(sizes[last] / sizes[earlier])), false,
                  false};
    /* A polynomial is a straight line on these axes. Call it more only if the line bends up by a
     * whole power, and ends steeper than any of our polynomial costs, which stop at N^3. */
    size_t part = MAX(3, (count - first + 1) / 2);
    double early = slope_of(sizes + first, costs + first, part).value;
    double late = slope_of(sizes + count - part, costs + count - part, part).value;
    bool bends = late > early + 1;
    fit.beyond_polynomial = bends && late > 4;
    /* Over a few small sizes, an exponential cost looks like a high power that fits badly. */
    fit.is_power = !bends && (fit.exponent.value < 2.5 || margin_of(fit.exponent) < 0.05);
    return fit;
}
