/* Holds this build to what each release did, as recorded in fixtures/released. A later one may add
 * keys and rows, reword its prose, raise the case set and correct three stated costs. Two sizes
 * that it measures follow the tuning of bfs-tuned. */
#include "harness/shell.h"

SHELL_SUITE(released);

#define RELEASED "\"$SRC/tests/fixtures/released\""

static bool is_one_of(const char *text, const char *alternatives) {
    g_autofree char *whole = g_strdup_printf("^(%s)$", alternatives);
    return g_regex_match_simple(whole, text, 0, 0);
}

/* Whether `key` of a released object may now have another value of the same type. */
static bool may_vary(const char *run, const json_t *then, const json_t *now, const char *key) {
    if (is_one_of(key, "reason|explanation|objection|notes|summary|replay|ns|.*_ns"))
        return true;
    if (is_one_of(key, "got|expected")) /* a value, or else a phrase about one */
        return strchr(text_at(then, key), ' ');
    if (g_str_equal(key, "memory"))
        return is_one_of(text_at(then, "name"), "dfs-bound|dfs-first|astar");
    if (g_str_equal(key, "bytes"))
        return g_str_equal(text_at(then, "solver"), "bfs-tuned");
    if (g_str_equal(key, "index_bytes")) /* its padding grew by 8 ids */
        return number_at(now, key) == number_at(then, key) + 32;
    if (is_one_of(key, "agreed|budget")) /* they count cases, of a set that is not named */
        return true;
    bool new_cases = number_at(now, "case_set") > number_at(then, "case_set");
    return new_cases &&
           is_one_of(key, strstr(run, "--begin") ? "case_set" : "case_set|cases|counterexample");
}

static bool same_type(const json_t *then, const json_t *now) {
    return now &&
           (json_typeof(then) == json_typeof(now) || (json_is_real(then) && json_is_number(now)) ||
            (json_is_boolean(then) && json_is_boolean(now)));
}

/* The first key under which `now` does not keep `then`, or NULL if it does. */
static const char *broken_key(const char *run, const char *key, json_t *then, json_t *now,
                              bool shape_only) {
    if (!same_type(then, now))
        return key;
    const char *broken = NULL, *inner;
    json_t *value;
    json_object_foreach(then, inner, value) {
        if (!broken && !(g_str_equal(inner, "notes") && json_is_array(json_object_get(now, inner))))
            broken = broken_key(run, inner, value, json_object_get(now, inner),
                                shape_only || may_vary(run, then, now, inner));
    }
    size_t items = json_array_size(then);
    if (!shape_only && items != json_array_size(now))
        return key;
    for (size_t i = 0; !broken && i < (shape_only ? MIN(items, 1) : items); i++)
        broken = broken_key(run, key, json_array_get(then, i), json_array_get(now, i), shape_only);
    if (json_is_object(then) || json_is_array(then) || shape_only)
        return broken;
    bool same = json_is_number(then) ? json_number_value(then) == json_number_value(now)
                                     : json_equal(then, now);
    return same ? NULL : key;
}

/* A row about a solver, a family or the like that the release did not have. */
static bool is_new_row(const char *run, const json_t *rows_then, const json_t *row) {
    bool lists_all = g_str_has_prefix(run, "ladder list") ||
                     (g_str_has_prefix(run, "ladder compare") && !strstr(run, " -s "));
    for (size_t i = 0; lists_all && i < json_array_size(rows_then); i++) {
        const json_t *then = json_array_get(rows_then, i);
        if (g_str_equal(text_at(then, "name"), text_at(row, "name")) &&
            g_str_equal(text_at(then, "solver"), text_at(row, "solver")))
            return false;
    }
    return lists_all;
}

static void expect_rows_kept(const char *run, const json_t *then, ran result, bool shape_only) {
    const json_t *now = json_lines(result);
    size_t kept = 0;
    for (size_t i = 0; i < json_array_size(now); i++) {
        if (is_new_row(run, then, json_array_get(now, i)))
            continue;
        cr_assert_lt(kept, json_array_size(then), "$ %s\nprints more lines", run);
        const char *key =
            broken_key(run, "", json_array_get(then, kept++), json_array_get(now, i), shape_only);
        cr_expect_null(key, "$ %s\nline %zu has another \"%s\":\n%.2000s", run, i + 1, key,
                       result.out);
    }
    cr_expect_eq(kept, json_array_size(then), "$ %s\nprints fewer lines", run);
}

static void replay(const char *file, size_t count) {
    const json_t *runs = json_lines(must("cat " RELEASED "/%s", file));
    cr_assert_eq(json_array_size(runs), count);
    for (size_t i = 0; i < count; i++) {
        const json_t *then = json_array_get(runs, i), *values = json_object_get(then, "json"),
                     *shape = json_object_get(then, "shape");
        const char *run = text_at(then, "run");
        /* Its counts were of 16 queries a list. */
        bool counts = values && strstr(run, "ladder bench");
        ran now = sh("cd \"$(mktemp -d run.XXXXXX)\"; %s%s", run, counts ? " --pairs 16" : "");
        cr_expect(now.code == number_at(then, "exit") &&
                      g_str_has_prefix(now.out, text_at(then, "starts")),
                  "$ %s\nexit %d\n%.2000s\n%s", run, now.code, now.out, now.err);
        if (values || shape)
            expect_rows_kept(run, values ? values : shape, now, !values);
    }
}

Test(released, commands_answer_as_they_did) {
    replay("quick.jsonl", 71);
    replay("256cfed/quick.jsonl", 38);
}

Test(released, checks_and_benchmarks_answer_as_they_did) {
    only_in_test_all("every toolchain");
    replay("slow.jsonl", 19);
}

Test(released, problem_folders_and_grades_work_as_they_did) {
    only_in_test_all("C++, Java, Python and TypeScript");
    replay("256cfed/slow.jsonl", 11);
}

/* A baseline's times are from another machine, so only its counts must hold. */
static void expect_baseline(const char *options, const char *file) {
    ran result = sh("ladder bench %s --out r --baseline " RELEASED "/%s", options, file);
    cr_assert(!strstr(result.err, "rows were compared"), "%s", result.err);
    cr_assert_leq(result.code, 1, "%s", result.err);
    const json_t *changes =
        json_object_get(json_line(must("tr -d '\\n' <r/results.json; echo")), "changes");
    cr_assert(json_is_array(changes));
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const char *what = text_at(json_array_get(changes, i), "what");
        cr_expect(is_one_of(what, ".*_ns|.*_ratio"), "%s changed:\n%s", what, result.out);
    }
}

Test(released, the_results_of_each_release_are_still_a_baseline) {
    only_in_test_all("time for a benchmark");
    expect_baseline("--family random,chain,clique --sizes 8,20 -n graph -s bfs-level,bfs-pair,"
                    "dfs-backtrack,bfs-bidirectional,dfs-bound,dfs-deepening,dfs-first,astar",
                    "results.json");
    expect_baseline("", "256cfed/results.json");
}

static ran build_and_run(const char *program, const char *header_folder) {
    return must("cc " FLAGS " -O0 -I %s " RELEASED "/%s '" BUILD_DIR "/libwordladder.a' -pthread "
                "$(pkg-config --libs libutf8proc) -o program && ./program",
                header_folder, program);
}

Test(released, c_programs_work_with_either_header) {
    const char *const today = "\"$SRC/solvers/include\"";
    expect_output(build_and_run("example.c", RELEASED), 0, "4 steps, first to hot\n");
    expect_output(build_and_run("example.c", today), 0, "4 steps, first to hot\n");
    ran then = build_and_run("layout.c", RELEASED);
    expect_output(then, 0, "...4) 4\n...2) 0\n...2) -1\n... != 0 1\n");
    expect_output(build_and_run("layout.c", today), 0, then.out);
}

Test(released, the_second_header_is_kept_too) {
    const char *const today = "\"$SRC/solvers/include\"";
    ran printed = must("cat " RELEASED "/256cfed/example.txt");
    expect_output(build_and_run("256cfed/example.c", RELEASED "/256cfed"), 0, printed.out);
    expect_output(build_and_run("256cfed/example.c", today), 0, printed.out);
    ran then = build_and_run("256cfed/layout.c", RELEASED "/256cfed");
    expect_output(build_and_run("256cfed/layout.c", today), 0, then.out);
}
