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
    /* One doubling is mostly the luck of the queries, so average three where there is room. */
    double span = sizes[last] >= 400 ? 8 : 2;
    while (earlier > 0 && span * sizes[earlier] > sizes[last] * 1.05)
        earlier--;
    growth fit = {slope_of(sizes + first, costs + first, count - first),
                  pow(costs[last] / costs[earlier], 1 / log2(sizes[last] / sizes[earlier])), false};
    /* A polynomial is a straight line on these axes. Call it more only if the line bends up by a
     * whole power, and ends steeper than any of our polynomial costs, which stop at N^3. */
    size_t part = MAX(3, (count - first + 1) / 2);
    double early = slope_of(sizes + first, costs + first, part).value;
    double late = slope_of(sizes + count - part, costs + count - part, part).value;
    fit.beyond_polynomial = late > 4 && late > early + 1;
    return fit;
}
