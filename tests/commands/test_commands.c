#include "commands/inputs.h"
#include "harness/shell.h"

SHELL_SUITE(commands);

#define EXAMPLE "hit cog -w hot,dot,dog,lot,log,cog"

Test(commands, solve_says_why_there_is_no_ladder) {
    cr_assert_str_eq(sh("ladder solve " EXAMPLE).out,
                     "hit -> hot -> dot -> dog -> cog (4 steps)\n");
    expect_run(sh("ladder solve ' \"HIT\",' Cog -w '[\"hot\", \"dot\", \"dog\", \"cog\"]'"), 0,
               "hit -> hot");
    expect_run(sh("ladder solve cold cold"), 0, "cold (0 steps)");
    expect_run(sh("ladder solve hit cog -w hot,dot"), 1, "the target is not listed");
    expect_run(sh("ladder solve hit cog -w hot,cog"), 1, "not connected");
    expect_run(sh("ladder solve cold warm -s dfs-backtrack --timeout 0.05"), 3, "time limit");
    expect_run(sh("ladder solve cold warm -s dfs-first"), 0, "may not be shortest");
}

Test(commands, bad_usage_names_the_choices) {
    const char *cases[][2] = {{"solve cold warmer", "same length"},
                              {"solve cold", "two words"},
                              {"solve cold warm -d nowhere", "cannot read nowhere: No such file"},
                              {"solve cold warm -d .", "Is a directory"},
                              {"solve cold warm -s bfs", "choose from bfs-level, bfs-pair"},
                              {"solve cold warm -n fast", "choose from scan, graph-pairwise"},
                              {"solve cold warm --timeout nan", "seconds above 0"},
                              {"solve cold warm --max-work 0", "1 or more"},
                              {"solve cold warm --quick", "no option --quick"},
                              {"solve cold warm -d", "needs a value"},
                              {"solve cold warm -d a -d b", "given twice"},
                              {"stats", "--length"},
                              {"stats --length 101", "at most 100"},
                              {"trace cold warm --html no/page.html", "cannot write"},
                              {"solve cold warm -s dfs-first --count", "shortest"},
                              {"resolve", "choose from solve, compare"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ran result = sh("ladder %s", cases[i][0]);
        expect_run(result, 2, cases[i][1]);
        cr_assert_str_empty(result.out);
    }
}

Test(commands, no_output_replaces_an_input) {
    put_file("a.py", "cold\n");
    put_file("list", "cold\n");
    expect_run(sh("ladder check --csv a.py b.py"), 2, "will not write over a.py");
    expect_run(sh("ladder trace cold cold -d list --html ./list"), 2, "will not write over");
    cr_assert_str_eq(sh("cat a.py list").out, "cold\ncold\n");
}

Test(commands, compare_shows_the_best_ladder) {
    expect_run(sh("ladder compare cold warm -s dfs-first,bfs-level"), 0, "warm (4 steps)");
}

Test(commands, each_has_help_with_an_example) {
    for (const command *const *each = commands; *each; each++)
        expect_run(sh("ladder %s --help", (*each)->name), 0, (*each)->example);
}

Test(commands, json_keys) {
    const json_t *found =
        json_line(sh("ladder solve " EXAMPLE " --all --count --json -n scan -s bfs-pair"));
    json_t *expected = json_loads("{\"begin\":\"hit\",\"target\":\"cog\",\"solver\":\"bfs-pair\","
                                  "\"neighbors\":\"scan\",\"status\":\"found\",\"steps\":4,"
                                  "\"ladder\":[\"hit\",\"hot\",\"dot\",\"dog\",\"cog\"],"
                                  "\"expanded\":5,\"compared\":30,\"peak_frontier\":2,\"count\":2,"
                                  "\"count_overflow\":false,\"ladders\":[[\"hit\",\"hot\",\"dot\","
                                  "\"dog\",\"cog\"],[\"hit\",\"hot\",\"lot\",\"log\",\"cog\"]]}",
                                  0, NULL);
    const char *key;
    json_t *value;
    json_object_foreach(expected, key, value)
        cr_expect(json_equal(value, json_object_get(found, key)), "%s", key);
    json_decref(expected);
    const json_t *none = json_line(sh("ladder solve hit cog -w cog --all --json"));
    cr_assert(json_is_null(json_object_get(none, "steps")) &&
              json_is_null(json_object_get(none, "ladder")));
    cr_assert_eq(json_array_size(json_lines(sh("ladder compare " EXAMPLE " --json"))),
                 WL_SOLVER_COUNT);
    cr_assert_eq(json_array_size(json_lines(sh("ladder list --json"))),
                 WL_SOLVER_COUNT + WL_FINDER_COUNT + FAMILY_COUNT);
}

Test(commands, listing_streams_what_counting_cannot_hold) {
    const json_t *answer = json_line(sh("ladder generate layers --size 2500 >l; ladder solve $(sed "
                                        "-n 's/^# query: //p' l) -d l --all --limit 3 --json"));
    cr_assert(json_is_null(json_object_get(answer, "count")) && flag_at(answer, "count_overflow"));
    cr_assert_eq(json_array_size(json_object_get(answer, "ladders")), 3);
}

Test(commands, queries_get_a_line_each) {
    put_file("q", "cold warm\ncat dog\ncold zzzz\n");
    ran result = sh("ladder solve --queries q --json");
    cr_assert(result.code == 0 && json_array_size(json_lines(result)) == 3);
    cr_assert_eq(number_at(json_array_get(json_lines(result), 1), "steps"), 3);
    expect_run(sh("ladder solve --queries - --max-work 2 <q | wc -l"), 3, "3\n");
}

Test(commands, a_list_is_a_set) {
    cr_assert_str_eq(sh("sort -r \"$SRC/data/english.txt\" | sed p | tr a-m A-M | ladder solve "
                        "head tail -d - --json")
                         .out,
                     sh("ladder solve head tail --json").out);
}

Test(commands, stats_of_a_known_graph) {
    cr_assert_str_eq(sh("ladder stats --length 3 -w hot,dot,dog,lot,log,cog,xyz --json").out,
                     "{\"length\":3,\"words\":7,\"edges\":8,\"components\":2,\"largest_component\":"
                     "6,\"isolated\":1,\"diameter\":3,"
                     "\"pairs_by_steps\":[8,6,1],\"hardest_pair\":[\"cog\",\"hot\"]}\n");
    expect_run(sh("ladder stats --length 30 --json"), 0, "\"words\":0");
    expect_run(
        sh("ladder generate chain --size 50000 | ladder stats --length 8 -d - --timeout 0.5"), 3,
        "--timeout");
}

Test(commands, trouble_outside_is_reported) {
    expect_run(sh("ladder solve cold warm >/dev/full"), 2, "No space left");
    expect_run(sh("ladder generate chain --size 100000 | true"), 2, "Broken pipe");
    expect_run(sh("echo old >p; ulimit -f 4; ladder trace cold warm --html p || cat p"), 0, "old");
    expect_run(sh("timeout --preserve-status -s INT 0.5 ladder solve cold warm -s dfs-backtrack"),
               130, "interrupted");
#ifndef __SANITIZE_ADDRESS__ /* which cannot start under such a limit */
    sh("ladder generate chain --size 900000 >l");
    for (int megabytes = 25; megabytes <= 100; megabytes += 25)
        expect_run(sh("ulimit -v %d000; ladder solve aaaaaaaa baaaaaaa -d l", megabytes), 2,
                   "out of memory");
#endif
}

Test(commands, color_needs_a_terminal_and_consent) {
    only_in_test_all("script(1)");
    expect_run(sh("TERM=xterm NO_COLOR= script -qec 'ladder solve cold warm' /dev/null"), 0,
               "co\033[1;4;36mr\033[0md");
    expect_run(sh("TERM=xterm NO_COLOR=1 script -qec 'ladder solve cold warm' /dev/null"), 0,
               "cold -> cord");
}
