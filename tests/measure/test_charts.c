#include "made_up_run.h"
#include "measure/report/charts/layout.h"

#include <math.h>

static chart *empty_chart(void) {
    return chart_new("name", "title", "words", "time", TIME_AXIS);
}

static void add_power(chart *plot, const char *name, double factor, double power, int last) {
    chart_line line = {
        .name = name, .ending = last < 1024 ? "gives up" : NULL, .style = plot->lines->len};
    for (int x = 1; x <= last; x *= 2)
        chart_point(plot, line, x, exactly(factor * pow(x, power)));
}

Test(charts, say_which_lines_coincide) {
    chart *plot = empty_chart();
    add_power(plot, "a", 1, 1, 1024);
    add_power(plot, "b", 1, 2, 1024);
    cr_assert_null(coinciding_lines(plot));
    add_power(plot, "c", 1.01, 1, 64);
    add_power(plot, "d", 1, 1, 1024);
    cr_assert_str_eq(coinciding_lines(plot), "a, c and d lie on top of one another.");
    add_power(plot, "e", 1, 2, 1024);
    cr_assert_str_eq(coinciding_lines(plot),
                     "a, c and d lie on top of one another, and so do b and e.");
    chart_free(plot);
}

static void expect_labels_apart(const chart *plot, double width) {
    chart_layout page = lay_out(plot, width);
    const placed_text *texts = (const placed_text *)page.texts->data;
    size_t labels = 0;
    for (const placed_text *a = texts; a < texts + page.texts->len; a++) {
        if (a->kind != MARGIN_LABEL && a->kind != END_LABEL)
            continue;
        labels++;
        cr_assert(a->x > 0 && a->x + text_width(a->text) <= width, "%s is cut off", a->text);
        for (const placed_text *b = texts; b < a; b++)
            cr_assert(fabs(a->y - b->y) >= FONT_SIZE || a->x >= b->x + text_width(b->text) ||
                          b->x >= a->x + text_width(a->text),
                      "%s lies on %s", a->text, b->text);
    }
    cr_assert_eq(labels, plot->lines->len);
    g_array_unref(page.texts);
}

Test(charts, every_line_has_a_label_and_none_hides_another) {
    rng random = {16};
    for (int trial = 0; trial < 40; trial++) {
        chart *plot = empty_chart();
        for (size_t lines = 1 + random_below(&random, 24); lines > 0; lines--)
            add_power(plot, phrase("solver-%zu", lines), 1, (double)random_below(&random, 3),
                      1 << random_below(&random, 11));
        expect_labels_apart(plot, WIDE);
        expect_labels_apart(plot, NARROW);
        chart_free(plot);
    }
}

Test(charts, give_their_data_with_units) {
    chart *plot = empty_chart();
    chart_point(plot, (chart_line){.name = "=a,b"}, 100000, (estimate){1234567.891, 2, 3e6});
    g_autoptr(GString) csv = g_string_new(NULL);
    chart_to_csv(plot, csv);
    cr_assert_str_eq(csv->str,
                     "line,words,time (ns),low,high\n\"'=a,b\",100000,1234567.89,2,3000000\n");
    chart_free(plot);
}

Test(prose, sets_only_our_own_names) {
    cr_assert_str_eq(with_names_set("`scan`, `--timeout` and a`rm`.c`", "<", ">"),
                     "<scan>, <--timeout> and a`rm`.c`");
}

Test(prose, gives_a_decimal_only_to_small_means) {
    cr_assert_str_eq(mean_in_words(7.54), "7.5");
    cr_assert_str_eq(mean_in_words(85839.2), "85,839");
}

Test(prose, rounds_an_interval_outwards) {
    cr_assert_str_eq(ratio_in_words((estimate){1.02, 0.999, 1.041}), "1.02× (0.99 to 1.05)");
    cr_assert_str_eq(figure_in_words((estimate){979, 950, 1000}, EXPANDED), "979 ±3%");
    cr_assert_str_eq(figure_in_words((estimate){63, 20, 150}, EXPANDED), "63 (20 to 150)");
}

Test(charts, a_line_that_gives_up_says_so_and_gets_no_thread_to_the_margin) {
    chart *plot = empty_chart();
    for (int i = 0; i < 12; i++)
        add_power(plot, phrase("solver-%d", i), pow(1.5, i), 1, i == 6 ? 256 : 1024);
    chart_layout page = lay_out(plot, WIDE);
    size_t found = 0;
    for (size_t i = 0; i < page.texts->len; i++) {
        const placed_text *text = &g_array_index(page.texts, placed_text, i);
        if (g_str_equal(text->text, "solver-6 gives up") && ++found)
            cr_assert_lt(fabs(text->to.x - text->from.x), 40);
    }
    cr_assert_eq(found, 1);
    g_array_unref(page.texts);
    chart_free(plot);
}

Test(charts, long_names_leave_the_frame_its_width_on_a_phone) {
    chart *plot = empty_chart();
    add_power(plot, "bfs-bidirectional + graph-pairwise", 1, 1, 1024);
    add_power(plot, "mine.py", 1, 2, 1024);
    chart_layout page = lay_out(plot, NARROW);
    cr_assert_gt(page.frame.right - page.frame.left, NARROW / 2.0);
    g_array_unref(page.texts);
    chart_free(plot);
}
