#include "harness/shell.h"
#include "measure/measure.h"

SHELL_SUITE(bench);

#define TINY "ladder bench --family chain --sizes 50,400 -s bfs-level -n graph --pairs 16"

/* Drawing takes most of a small run's time, so tests that look at no chart do without. */
static void skip_the_drawing(void) {
    put_file("gnuplot", "#!/bin/sh\nsed -n \"s/^set output '\\(.*\\)'/\\1/p\" \"$2\" |\n"
                        "while read -r name; do printf '</svg>IEND%%%%EOF' >\"$name\"; done\n");
    must("mkdir stand-in && install gnuplot stand-in");
    g_autofree char *path = g_strdup_printf("%s/stand-in:%s", test_folder(), g_getenv("PATH"));
    g_setenv("PATH", path, TRUE);
}

static json_t *saved_results(const char *folder) {
    return json_line(sh("tr -d '\\n' <%s/results.json; echo", folder));
}

static const json_t *find_row(const json_t *rows, const char *solver, const char *finder,
                              double size) {
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        if (g_str_equal(text_at(row, "solver"), solver) &&
            g_str_equal(text_at(row, "neighbors"), finder) && number_at(row, "size") == size &&
            !g_str_equal(text_at(row, "of"), "median_ns"))
            return row;
    }
    cr_assert_fail("no row for %s on %s", solver, finder);
    return NULL;
}

/* Scales one figure of every row in base/results.json, and saves that as edited.json. */
static void edit_baseline(const char *const *keys, double factor) {
    json_t *saved = saved_results("base"), *rows = json_object_get(saved, "rows");
    for (size_t i = 0; i < json_array_size(rows); i++)
        for (const char *const *key = keys; *key; key++)
            json_object_set_new(
                json_array_get(rows, i), *key,
                json_integer((json_int_t)(factor * number_at(json_array_get(rows, i), *key))));
    g_autofree char *text = json_dumps(saved, 0);
    put_file("edited.json", text);
}

Test(bench, writes_a_whole_report) {
    ran result =
        sh("ladder bench --family clique --sizes 4,6,8,12,26 --max-work 20000 --out r --json");
    cr_assert_eq(result.code, 0, "%s", result.err);
    const json_t *rows = json_lines(result), *over = find_row(rows, "dfs-backtrack", "graph", 12);
    cr_assert_eq(number_at(find_row(rows, "dfs-backtrack", "graph", 8), "expanded"), 1957);
    cr_assert_str_eq(text_at(over, "status"), "budget");
    cr_assert(json_is_null(json_object_get(over, "median_ns")));
    cr_assert_str_eq(text_at(find_row(rows, "dfs-backtrack", "graph", 26), "status"), "skipped");
    cr_assert_eq(
        json_array_size(json_object_get(find_row(rows, "astar", "graph", 4), "samples_ns")),
        ROUNDS);
    cr_assert_eq(number_at(saved_results("r"), "format"), 1);
    expect_output(sh("head -1 r/results.csv | cut -d, -f-8"), 0,
                  "family,size,solver,neighbors,status,expanded,compared,median_ns\n");
    expect_output(sh("cd r; ls clique-time.* question-[1-7].png | xargs"), 0,
                  "clique-time.csv clique-time.pdf clique-time.png clique-time.svg question-1.png "
                  "question-2.png question-3.png question-4.png question-5.png question-6.png "
                  "question-7.png\n");
    must(TINY " --out r");
    expect_output(sh("ls -A r | grep -e clique -e '^\\.'"), 1, ""); /* nothing stale */
}

Test(bench, fits_recover_known_exponents) {
    skip_the_drawing();
    cr_assert_eq(sh("ladder bench --family random --sizes 50,100,200,400,800 -s bfs-level -n "
                    "scan,graph --pairs 100 --out r")
                     .code,
                 0);
    const json_t *fits = json_object_get(saved_results("r"), "fits");
    cr_assert_float_eq(number_at(find_row(fits, "bfs-level", "scan", 0), "exponent"), 2, 0.2);
    cr_assert_float_eq(number_at(find_row(fits, "bfs-level", "graph", 0), "exponent"), 1, 0.2);
}

Test(bench, claims_no_more_than_the_run_shows) {
    skip_the_drawing();
    expect_output(sh("ladder bench --family chain --sizes 12000 -s bfs-level,dfs-backtrack -n "
                     "scan,graph --out r | tr '\\n' ' ' | sed -E 's/[0-9.]+ .?.s "
                     "(±[0-9]+%%|\\([^)]*\\))/T/g' | tr -s ' '"),
                  0,
                  "On the chain list of 12,000 words, bfs-level is the only "
                  "search for a shortest ladder that has a time: a "
                  "query takes T. "
                  "Backtracking DFS gives up on the chain list of 12,000 words, the fewest that "
                  "were tried, where the recursion reached its limit of 10,000 levels. It "
                  "finishes 1 of 13 queries (1% to 34%) there. "
                  "search finder lists words a query then bfs-level scan chain - - over budget "
                  "bfs-level graph chain 12,000 T dfs-backtrack scan chain - - over budget "
                  "dfs-backtrack graph chain - - finishes 8% ");
}

Test(bench, a_table_is_timed_apart_and_kept_within_the_budget) {
    skip_the_drawing();
    const json_t *rows = json_lines(
        must("ladder bench --family chain --sizes 100,2000 -s astar,table -n graph --max-work 6000 "
             "--json"));
    const json_t *built = find_row(rows, "table", "graph", 100);
    cr_assert_eq(json_array_size(json_object_get(built, "prepare_samples_ns")), ROUNDS);
    cr_assert_gt(number_at(built, "prepare_ns"), 0);
    cr_assert_gt(number_at(built, "total_ns"), number_at(built, "prepare_ns"));
    cr_assert_geq(number_at(built, "prepared_bytes"), 2500); /* two bits a pair */
    expect_members(find_row(rows, "astar", "graph", 100), "{'prepare_ns': null}");
    expect_members(find_row(rows, "table", "graph", 2000),
                   "{'status': 'budget', 'reason': 'the budget ran out while building its table'}");
}

Test(bench, a_wrong_solver_gets_no_time) {
    wl_solver_info impostor = *wl_solver_named("dfs-first");
    impostor.shortest = true;
    experiment run = {.budget = {.max_compared = 1000000}};
    test_list list = {.kind = &clique_family, .size = 10, .length = 3, .pairs = 16};
    bench_row row = {.list = &list, .solver = &impostor, .finder = wl_finder_named("graph")};
    measure_rows(&run, &list, &row, 1);
    row_clear(&row);
    cr_assert(row.status == ROW_WRONG && row.search.value == 0);
}

Test(bench, runs_on_a_list_of_ones_own) {
    ran result = sh("cp \"$SRC/tests/fixtures/lists/forms/header.csv\" '<b>`x`.csv'; ladder bench "
                    "-d '<b>`x`.csv' -s astar -n buckets --out r --json");
    cr_assert_str_eq(text_at(find_row(json_lines(result), "astar", "buckets", 10), "family"),
                     "own");
    expect_output(sh("grep -oE '(<|&lt;)b(>|&gt;)`x`.csv' r/report.html | sort -u"), 0,
                  "&lt;b&gt;`x`.csv\n");
}

Test(bench, the_baseline_catches_more_work_and_more_time) {
    skip_the_drawing();
    cr_assert_eq(sh(TINY " --out base").code, 0);
    edit_baseline((const char *[]){"expanded", "expanded_total", NULL}, 0.9);
    expect_line(sh(TINY " --baseline edited.json"), 1,
                "chain 400 bfs-level graph expanded 336 374 REGRESSION");
    /* Far beyond any noise, in both directions, so that this test does not depend on timing. */
    const char *times[] = {"median_ns",    "low_ns",        "high_ns", "build_ns",
                           "build_low_ns", "build_high_ns", NULL};
    edit_baseline(times, 0.01);
    expect_line(sh(TINY " --baseline edited.json"), 1,
                "chain 400 bfs-level graph median_ns ... REGRESSION");
    edit_baseline(times, 1000);
    expect_line(sh(TINY " --baseline edited.json"), 0,
                "chain 400 bfs-level graph median_ns ... better");
}

Test(bench, the_baseline_sums_up_a_contender_over_many_lists) {
    skip_the_drawing();
    const char *many = "ladder bench --family chain --sizes $(seq -s, 50 61) -s astar -n graph";
    cr_assert_eq(sh("%s --out base", many).code, 0);
    edit_baseline((const char *[]){"median_ns", NULL}, 0.01);
    expect_line(sh("%s --baseline edited.json", many), 1,
                "all all astar graph time_ratio ... REGRESSION");
}

Test(bench, the_baseline_must_match_and_is_never_lost) {
    skip_the_drawing();
    cr_assert_eq(sh(TINY " --out r").code, 0);
    expect_error(
        sh("ladder bench --family chain --sizes 50,400 -s astar --baseline r/results.json"),
        "... this run: it has other solvers and finders; ...");
    expect_error(sh(TINY " --seed 5 --baseline r/results.json"),
                 "... this run: it has a different --seed; ...");
    expect_error(sh(TINY " --sizes 60 --baseline r/results.json"),
                 "... this run: it has other families or sizes; ...");
    expect_error(sh(TINY " --pairs 17 --baseline r/results.json"),
                 "... this run: it has a different --pairs; ...");
    expect_error(sh("sed 's/\"hash\": \"/&0/' r/results.json >b; " TINY " --baseline b"),
                 "... this run: its lists have other words or queries; ...");
    expect_error(
        sh("sed 's/\"format\": 1/\"format\": 9/' r/results.json >b; " TINY " --baseline b"),
        "the baseline b is in format 9, from a later release; ...");
    expect_error(sh("sed '/\"median_ns\": /d' r/results.json >b; " TINY " --baseline b"),
                 "the baseline b is damaged: row 1 lacks some of its figures");
    expect_error(sh(TINY " --baseline r/results.csv"),
                 "the baseline r/results.csv is not JSON: line 1: ...");
    must("cp r/results.json old; " TINY
         " --out r --baseline r/results.json; cmp old r/baseline.json");
}

/* The file was saved by the first release. Its work counts were also taken on another machine. */
Test(bench, format_1_still_opens) {
    skip_the_drawing();
    const char *compare =
        "ladder bench --sizes 20 --baseline old -s bfs-level,dfs-bound,astar -n graph --out r";
    sh("cp \"$SRC/tests/fixtures/results-format-1.json\" old; %s", compare);
    const json_t *changes = json_object_get(saved_results("r"), "changes");
    cr_assert(json_is_array(changes));
    for (size_t i = 0; i < json_array_size(changes); i++)
        cr_assert(g_str_has_suffix(text_at(json_array_get(changes, i), "what"), "_ns") ||
                  g_str_equal(text_at(json_array_get(changes, i), "what"), "time_ratio"));
    /* That no count differs means something only if the counts are read. */
    expect_line(sh("sed -i -E 's/(\"expanded(_total)?\": )[0-9.]+/\\11/' old; %s", compare), 1,
                "chain 20 bfs-level graph expanded 1 ... REGRESSION");
}

Test(bench, failures_leave_the_last_report_whole) {
    cr_assert_eq(
        sh(TINY " --out r && cp -r r before && mkdir bin && ln -s \"$(command -v ladder)\" bin")
            .code,
        0);
    expect_error(sh("PATH=$PWD/bin; " TINY " --out r"), "gnuplot is missing, ...");
    expect_error(sh("ln -s /bin/false bin/gnuplot; PATH=$PWD/bin; " TINY " --out r"),
                 "the 2 finished rows are in partial.json and partial.csv in r; ...");
    expect_error(sh("ulimit -f 8; " TINY " --out r"), "gnuplot could not draw ...");
    expect_error(sh(TINY " --out r/report.html/below"),
                 "cannot make the folder r/report.html/below: Not a directory");
    expect_message(sh("rm r/partial.*; timeout --preserve-status -s INT 3 ladder bench --out r "
                      "--family chain --sizes 10,50000 --pairs 100000 -s bfs-level -n graph"),
                   130, "the ... finished rows are in partial.json and partial.csv in r; ...");
    must("grep -q ,ok, r/partial.csv && diff -r -x 'partial.*' before r");
}

Test(bench, guests_are_measured_list_by_list_with_ours) {
    skip_the_drawing();
    expect_output(sh("cp \"$SRC/tests/fixtures/correct/programmers.c\" a.c; cp a.c b.c; ladder "
                     "bench --family chain --sizes 10,60 -s astar -n graph --with a.c --with b.c "
                     ">/dev/null && cut -d, -f2,3,5 results/results.csv | xargs"),
                  0,
                  "size,solver,status 10,astar,ok 10,a.c,ok 10,b.c,ok 60,astar,ok 60,a.c,skipped "
                  "60,b.c,skipped\n");
}

Test(bench, races_a_guest_within_its_limits) {
    too_long_for_make_test();
    const char *race =
        "ladder bench --family chain --sizes 10,50,100 -s bfs-level -n graph --out r --with";
    must("cp \"$SRC/tests/fixtures/correct/programmers.c\" '=`touch x`\"<i>.c'");
    ran result = sh("%s =* --json", race);
    cr_assert_eq(result.code, 0, "%s", result.err);
    cr_assert_gt(
        number_at(find_row(json_lines(result), "=`touch x`\"<i>.c", "own", 50), "total_ns"), 0);
    cr_assert_str_eq(
        text_at(find_row(json_lines(result), "=`touch x`\"<i>.c", "own", 100), "status"),
        "skipped");
    expect_run(sh("cat r/chain-total.svg"), 0, "touch x");
    expect_run(sh("grep -oP '(?<=>)[^<]+(?=</t(ext|span))' r/question-8.svg | tr '\\n' ' '"), 0,
               "at 100 words: its judge allows at most 50 words (--beyond-limits lifts that).");
    expect_line(sh("cat r/results.csv"), 0, "chain,50,\"'=`touch x`\"\"<i>.c\",own,ok,...");
    expect_output(sh("find . -name x; grep -c '<i>' r/report.html"), 1, "0\n");
    expect_run(sh("%s =* --beyond-limits", race), 1, "not ranked"); /* its arrays hold 50 words */
    expect_line(sh("%s \"$SRC/data/pitfalls/marks-never-released.c\"", race), 1,
                "expected: 2 (...)");
    expect_output(sh("grep marks-never r/results.csv"), 1, "");
}

Test(bench, races_a_guest_of_any_problem_that_calls_a_function) {
    only_in_test_all("C++ and Python");
    skip_the_drawing();
    const char *race = "ladder bench --family english --sizes 10,20 -s bfs-level -n graph --json";
    const json_t *rows = json_lines(must(
        "cp \"$SRC/data/problems/leetcode-126/solutions/right.cpp\" all.cpp; %s --with all.cpp",
        race));
    expect_members(find_row(rows, "all.cpp", "own", 20), "{'status': 'ok'}");
    rows = json_lines(
        must("cp \"$SRC/data/problems/leetcode-433/solutions/right.py\" genes.py; ladder bench "
             "--family layers --sizes 9 -s bfs-level -n graph --json --with genes.py"));
    expect_members(find_row(rows, "genes.py", "own", 9), "{'status': 'ok'}");
    must("ladder problem dictionary-path-python own && "
         "sed -i 's/^answer = .*/answer = any ladder/' own/problem.txt && "
         "sed 's/pop(0)/pop()/' own/solutions/right.py >dfs.py && grep -q 'pop()' dfs.py");
    rows = json_lines(must("%s --problem own --with dfs.py", race));
    expect_members(find_row(rows, "dfs.py", "own", 20), "{'status': 'ok'}");
    expect_run(sh("cat results/report.html"), 0, "dfs.py (not shortest)");
    expect_line(sh("%s --problem dictionary-path-python --with dfs.py >/dev/null; echo $?", race),
                0, "1");
}

Test(bench, a_share_that_finished_takes_the_place_of_a_mean) {
    skip_the_drawing();
    const json_t *rows = json_lines(must(
        "ladder bench --family chain --sizes 10,12,14 -s dfs-first -n graph --max-work 8 --json"));
    expect_members(find_row(rows, "dfs-first", "graph", 10),
                   "{'status': 'budget', 'queries': 8, 'finished': 5, 'expanded': null, "
                   "'expanded_mean': null, 'median_ns': null}");
    expect_members(find_row(rows, "dfs-first", "graph", 12), "{'status': 'budget', 'finished': 0}");
    expect_members(find_row(rows, "dfs-first", "graph", 14),
                   "{'status': 'skipped', 'finished': null}");
}

Test(bench, a_baseline_brings_its_own_lists_and_queries) {
    skip_the_drawing();
    const char *solvers = "-s bfs-level,dfs-first -n graph --json";
    const json_t *before = json_lines(
        must("ladder bench --family random --sizes 60 --branching 3,4 --steps 2 %s --out base",
             solvers));
    const json_t *after = json_lines(sh("ladder bench --baseline base/results.json %s", solvers));
    cr_assert_eq(json_array_size(after), 4);
    for (size_t i = 0; i < 4; i++)
        for (const char *const *key =
                 (const char *[]){"branching", "depth", "queries", "expanded_total", NULL};
             *key; key++)
            cr_assert(json_equal(json_object_get(json_array_get(before, i), *key),
                                 json_object_get(json_array_get(after, i), *key)),
                      "%s", *key);
    expect_error(sh("ladder bench --family chain --baseline base/results.json"),
                 "... it has other families or sizes; ...");
    expect_error(
        sh("sed 's/\"size\": 60/\"size\": 1e30/' base/results.json >b; ladder bench --baseline b"),
        "... it has other families or sizes; ...");
}
