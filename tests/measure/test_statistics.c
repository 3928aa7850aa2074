#include "measure/statistics.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <math.h>

Test(median, has_the_textbook_interval) {
    estimate seven = median_of((double[]){7, 1, 4, 2, 6, 3, 5}, 7);
    cr_assert(seven.value == 4 && seven.low == 1 && seven.high == 7);
    double twenty[20];
    for (int i = 0; i < 20; i++)
        twenty[i] = 20 - i;
    estimate found = median_of(twenty, 20);
    cr_assert(found.value == 10.5 && found.low == 6 && found.high == 15);
}

Test(growth, intervals_cover_the_true_exponent) {
    rng random = {1};
    int covered = 0;
    for (int trial = 0; trial < 1000; trial++) {
        double sizes[8], costs[8];
        for (int i = 0; i < 8; i++) {
            sizes[i] = 100 * pow(2, i);
            costs[i] = 3 * pow(sizes[i], 2) * (0.8 + (double)random_below(&random, 400) / 1000);
        }
        growth fit = fit_growth(sizes, costs, 8);
        covered += fit.exponent.low <= 2 && 2 <= fit.exponent.high;
        cr_assert_not(fit.beyond_polynomial);
    }
    cr_assert(covered > 920 && covered < 980, "%d", covered);
}

Test(growth, one_lucky_list_does_not_reverse_a_doubling) {
    growth fit = fit_growth((double[]){100, 200, 400, 800}, (double[]){1, 2, 9, 8}, 4);
    cr_assert_float_eq(fit.doubling, 2, 1e-9);
}

Test(growth, tells_cubes_from_exponentials) {
    double sizes[] = {4, 6, 8, 10, 12, 16}, cubes[6], powers[6];
    for (int i = 0; i < 6; i++) {
        cubes[i] = pow(sizes[i], 3);
        powers[i] = pow(2, sizes[i]);
    }
    growth cubic = fit_growth(sizes, cubes, 6);
    cr_assert_float_eq(cubic.doubling, 8, 1e-6);
    cr_assert_not(cubic.beyond_polynomial);
    cr_assert(fit_growth(sizes, powers, 6).beyond_polynomial);
}

/* With a long tail, as the work of a search has: the standard deviation is 1.3 times the mean. */
static double long_tailed(rng *random) {
    double normal = -6;
    for (int i = 0; i < 12; i++)
        normal += (double)random_below(random, 1000000) / 1000000;
    return exp(normal - 0.5);
}

Test(mean, intervals_cover_the_truth_on_a_long_tail) {
    rng random = {2};
    int means = 0, ratios = 0, shares = 0;
    for (int trial = 0; trial < 1000; trial++) {
        double above[60], below[60];
        size_t part = 0;
        for (int i = 0; i < 60; i++) {
            below[i] = long_tailed(&random);
            above[i] = 2 * below[i] + long_tailed(&random);
            part += random_below(&random, 10) == 0;
        }
        means += is_tie(mean_of(below, 60, 0));
        ratios += is_tie(scaled(ratio_of_means(above, below, 60, 0), 1 / 3.0));
        shares += is_tie(scaled(proportion_of(part, 60, 0), 10));
    }
    cr_assert(means > 920 && means < 980, "%d", means);
    cr_assert(ratios > 910 && ratios < 980, "%d", ratios);
    cr_assert(shares > 920 && shares < 990, "%d", shares);
}

Test(mean, is_exact_only_for_the_whole_population) {
    double values[] = {1, 2, 6}, doubled[] = {2, 4, 12};
    cr_assert_eq(margin_of(mean_of(values, 3, 3)), 0);
    cr_assert_lt(margin_of(mean_of(values, 3, 4)), margin_of(mean_of(values, 3, 0)));
    cr_assert_gt(margin_of(mean_of(values, 1, 0)), 10);
    cr_assert_eq(margin_of(ratio_of_means(doubled, values, 3, 0)), 0);
}
