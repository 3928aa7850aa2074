/* A real run's figures against the truth, and its sentences against its own rows. */
#include "harness/shell.h"
#include "measure/counting.h"
#include "measure/measure.h"
#include "measure/plan.h"

#include <math.h>

SHELL_SUITE(true_figures);

static bench_row counted(test_list list, const char *solver, uint64_t seed, size_t queries) {
    experiment run = {.seed = seed, .named_sizes = true, .base_finder = wl_finder_named("graph")};
    bench_row row = {.list = &list,
                     .solver = wl_solver_named(solver),
                     .finder = run.base_finder,
                     .quota = queries};
    g_auto(arena) place = arena_open(&run, &list);
    count_row(&place, &row);
    row_clear(&row);
    return row;
}

/* This list is the same for every seed, and small enough to ask all of its pairs. */
Test(true_figures, a_mean_is_within_5_percent_and_its_interval_holds_the_truth) {
    const test_list list = {.kind = &layers_family, .size = 324, .length = 8, .pairs = 4000};
    const char *const solvers[] = {"dfs-first", "astar"};
    int close = 0, covered = 0;
    for (size_t trial = 0; trial < 2; trial++) {
        estimate truth = counted(list, solvers[trial], 0, 4000).means[EXPANDED];
        cr_assert_eq(margin_of(truth), 0);
        for (uint64_t seed = 1; seed <= 50; seed++) {
            estimate mean = counted(list, solvers[trial], seed, 0).means[EXPANDED];
            cr_assert_gt(margin_of(mean), 0, "%s asked all the pairs", solvers[trial]);
            close += fabs(mean.value / truth.value - 1) <= 0.05;
            covered += mean.low <= truth.value && truth.value <= mean.high;
        }
    }
    cr_assert_geq(close, 95);
    cr_assert_geq(covered, 90);
}

static const json_t *row_for(const json_t *rows, const char *solver, double depth) {
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (g_str_equal(text_at(json_array_get(rows, i), "solver"), solver) &&
            number_at(json_array_get(rows, i), "depth") == depth)
            return json_array_get(rows, i);
    cr_assert_fail("no row for %s", solver);
    return NULL;
}

/* The numbers that `pattern` captures in the report's text, in which "#" stands for a number. */
static void read_sentence(const char *pattern, double *numbers) {
    const char *text = must("sed 's/<[^>]*>//g; s/&nbsp;/ /g; s/\\([0-9]\\),\\([0-9]\\)/\\1\\2/g' "
                            "results/report.html")
                           .out;
    g_autoptr(GString) wanted = g_string_new(pattern);
    g_string_replace(wanted, "#", "([0-9.]+)", 0);
    g_autoptr(GRegex) regex = g_regex_new(wanted->str, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    cr_assert(g_regex_match(regex, text, 0, &match), "the report does not say: %s", pattern);
    for (int i = 1; i < g_match_info_get_match_count(match); i++) {
        g_autofree char *number = g_match_info_fetch(match, i);
        numbers[i - 1] = g_ascii_strtod(number, NULL);
    }
}

static double median_ratio(const json_t *above, const json_t *below) {
    double ratios[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++)
        ratios[i] = json_number_value(json_array_get(json_object_get(above, "samples_ns"), i)) /
                    json_number_value(json_array_get(json_object_get(below, "samples_ns"), i));
    return median_of(ratios, ROUNDS).value;
}

/* Over all pairs, plain BFS expands 7.4 times as many words. */
Test(true_figures, the_english_list_gives_the_known_gain_and_says_what_its_rows_do) {
    const json_t *rows =
        json_lines(must("ladder bench --family english --sizes 3433 -s "
                        "bfs-level,bfs-pair,bfs-bidirectional -n graph --seed 5 --json"));
    const json_t *one = row_for(rows, "bfs-level", 0),
                 *both = row_for(rows, "bfs-bidirectional", 0);
    double said[6] = {0};
    read_sentence("expands #× \\(# to #\\) fewer words than plain BFS: # ±.% a query, against # ±",
                  said);
    cr_assert(said[1] <= 7.4 && 7.4 <= said[2] && said[2] - said[1] < 0.74);
    cr_assert_eq(number_at(one, "queries"), number_at(both, "queries"));
    cr_assert_float_eq(said[0], number_at(one, "expanded_mean") / number_at(both, "expanded_mean"),
                       0.051);
    cr_assert(said[3] == number_at(both, "expanded") && said[4] == number_at(one, "expanded"));
    read_sentence("bfs-pair takes #× ", said);
    cr_assert_float_eq(said[0] / median_ratio(row_for(rows, "bfs-pair", 0), one), 1, 0.03);
    read_sentence(
        "bfs-bidirectional remembers the fewest words: # ±.%, where plain BFS remembers # ±", said);
    cr_assert_float_eq(said[0], number_at(both, "remembered_mean"), 0.51);
    cr_assert_float_eq(said[1], number_at(one, "remembered_mean"), 0.51);
}

Test(true_figures, branching_and_steps_reach_the_rows_and_the_sentences) {
    const json_t *rows = json_lines(must("ladder bench --family tree --branching 10 --steps 3,2,3 "
                                         "-s bfs-level,dfs-deepening -n graph --json"));
    cr_assert_eq(json_array_size(rows), 4);
    expect_members(
        row_for(rows, "bfs-level", 3),
        "{'size': 1111, 'branching': 10, 'expanded': 111, 'remembered': 1111, 'queries': 1}");
    expect_members(row_for(rows, "dfs-deepening", 3), "{'expanded': 123, 'remembered': 3}");
    double said[4] = {0};
    read_sentence("dfs-deepening remembers # words and plain BFS #, for #× the", said);
    cr_assert(said[0] == 3 && said[1] == 1111 && said[2] == 1.11);
    expect_output(sh("cd results; ls tree-depth-*.png tree-map.png; grep '^b' "
                     "tree-depth-memory.csv | cut -d, -f-3 | xargs"),
                  0,
                  "tree-depth-memory.png\ntree-depth-time.png\ntree-map.png\nb^d,2,100 b^d,3,1000 "
                  "b·d,2,20 b·d,3,30 bfs-level,2,111 bfs-level,3,1111\n");
}

Test(true_figures, what_cannot_be_run_is_refused) {
    expect_error(sh("ladder bench --family chain --branching 3"),
                 "--branching goes only with the families tree and random");
    expect_error(sh("ladder bench --steps 2,x"),
                 "--steps needs a whole number, 1 or more, not \"x\"");
    expect_error(sh("ladder bench --pairs 2000000"), "--pairs may be at most 1,000,000");
    expect_message(
        sh("ladder bench --family clique --steps 2"), 2,
        "one list is left out: no two of 26 clique words were found to be 2 steps apart");
    expect_message(sh("ladder bench --family tree --branching 10 --steps 6"), 2,
                   "... has over 10,000,000 letters, which is the limit for bench");
}
