/* A student's searches in compare, trace and bench. */
#include "check/core/base/text.h"
#include "harness/shell.h"
#include "support/json.h"

SHELL_SUITE(contenders);

#define RIGHT "\"$SRC/data/problems/lab/solutions/right\""
#define COLD_TO_WARM "cold warm -d \"$SRC/data/problems/lab/starter/words.txt\" --problem lab"

static const char *const parts[] = {"bfs-level", "bfs-pair", "dfs-backtrack", "bfs-bidirectional"};

static const json_t *row_called(const json_t *rows, const char *solver) {
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (same_text(text_at(json_array_get(rows, i), "solver"), solver))
            return json_array_get(rows, i);
    cr_assert_fail("there is no row for %s", solver);
    return NULL;
}

static void expect_our_counts(const char *extension) {
    const json_t *rows =
        json_lines(must("ladder compare " COLD_TO_WARM " --with " RIGHT ".%s --json", extension));
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const json_t *own = row_called(rows, text_format("right.%s:%s", extension, parts[i]));
        expect_members(own, "{'steps': 4, 'expanded': %.0f, 'compared': null}",
                       number_at(row_called(rows, parts[i]), "expanded"));
        cr_expect_gt(number_at(own, "ns"), 0);
    }
}

Test(contenders, a_search_that_is_written_as_ours_has_our_count) {
    expect_our_counts("c");
}

Test(contenders, in_each_language) {
    only_in_test_all("five toolchains");
    const char *const extensions[] = {"cpp", "java", "js", "py"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        expect_our_counts(extensions[i]);
        /* It marks some 3,000 words. */
        const json_t *rows = json_lines(sh("ladder compare cold ugly -s bfs-level --with " RIGHT
                                           ".%s --part bfs-level --json",
                                           extensions[i]));
        double bytes = number_at(json_array_get(rows, 1), "peak_bytes");
        cr_expect(bytes > 3000 && bytes < 1e6, "%s: %g", extensions[i], bytes);
    }
}

Test(contenders, the_peak_memory_has_the_heap_the_stack_and_the_globals) {
    put_file("big.c", "#include \"lab.h\"\n#include <stdlib.h>\n#include <string.h>\n"
                      "char global[3000000];\n"
                      "int ask(int word, volatile char *memory, size_t size) {\n"
                      "    const int *list;\n"
                      "    for (size_t i = 0; i < size; i++) memory[i] = 1;\n"
                      "    neighbors(word, &list);\n"
                      "    return memory[0];\n}\n"
                      "int bfs_level(int a, int b) { return ask(a, malloc(1000000), 1000000); }\n"
                      "int bfs_pair(int a, int b) { char c[500000]; return ask(a, c, 500000); }\n"
                      "int dfs_backtrack(int a, int b) { return ask(a, global, 2000000); }\n");
    const json_t *rows = json_lines(must("ladder compare aaa aab -w aab --with big.c --json"));
    const double bytes[] = {1e6, 5e5, 2e6};
    for (size_t i = 0; i < G_N_ELEMENTS(bytes); i++) {
        double got = number_at(row_called(rows, text_format("big.c:%s", parts[i])), "peak_bytes");
        cr_expect(got > 0.98 * bytes[i] && got < 1.02 * bytes[i], "%s: %g", parts[i], got);
    }
}

Test(contenders, a_replay_has_the_calls_that_ours_makes) {
    must("ladder trace " COLD_TO_WARM " --with " RIGHT ".c --part dfs-backtrack --json > events");
    const char *const calls = "grep '\"solver\": *\"%s\"' events | grep '\"event\": *\"expand\"' | "
                              "grep -o '\"word\": *\"[a-z]*\"'";
    const char *ours = must("%s", text_replace(calls, "%s", "dfs-backtrack")).out;
    cr_expect_eq(text_split(ours, "\n")->count, 143 + 1);
    expect_output(sh("%s", text_replace(calls, "%s", "right.c:dfs-backtrack")), 0, ours);
}

Test(contenders, a_wrong_answer_and_a_crash_are_named_and_get_no_made_up_figure) {
    put_file("bad.c", "int bfs_level(int a, int b) { return 3; }\n"
                      "int bfs_pair(int a, int b) { return *(volatile int *)0; }\n");
    const json_t *rows = json_lines(sh("ladder compare " COLD_TO_WARM " --with bad.c --json"));
    expect_members(row_called(rows, "bad.c:bfs-level"),
                   "{'steps': 3, 'expanded': 0, 'peak_bytes': null, 'reason': 'it answered 3, but "
                   "the fewest steps are 4'}");
    expect_members(row_called(rows, "bad.c:bfs-pair"),
                   "{'steps': null, 'expanded': null, 'peak_bytes': null, 'ns': null}");
    expect_error(sh("ladder compare " COLD_TO_WARM " --with bad.c --part astar"),
                 "unknown part \"astar\"; choose from bfs-level, bfs-pair, dfs-backtrack, "
                 "bfs-bidirectional");
}

Test(contenders, the_benchmark_charts_each_part_against_depth) {
    too_long_for_make_test();
    const json_t *rows = json_lines(
        sh("sed '/^int bfs_pair/a return NOT_WRITTEN;' " RIGHT ".c > mine.c; ladder bench "
           "--family tree --branching 3 --steps 2,3,4 -n graph -s bfs-level,dfs-backtrack "
           "--with mine.c --problem lab --out out --json"));
    size_t own_rows = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        cr_expect_str_neq(text_at(row, "solver"), "mine.c:bfs-pair");
        if (!same_text(text_at(row, "solver"), "mine.c:bfs-level"))
            continue;
        expect_members(row, "{'status': 'ok', 'depth': %zu, 'expanded': %d}", own_rows + 2,
                       (int[]){4, 13, 40}[own_rows]);
        cr_expect_gt(number_at(row, "peak_bytes"), 0);
        own_rows++;
    }
    cr_expect_eq(own_rows, 3);
    for (const char *const *name = (const char *[]){"time", "work", "bytes", NULL}; *name; name++)
        must("grep -q mine.c:dfs-backtrack out/tree-depth-%s.svg", *name);
    must("grep -q 'The bfs-pair of mine.c is not measured' out/report.html");
}
