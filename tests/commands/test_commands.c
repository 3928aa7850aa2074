#include "commands/inputs.h"
#include "harness/shell.h"

SHELL_SUITE(commands);

#define EXAMPLE "hit cog -w hot,dot,dog,lot,log,cog"

Test(commands, solve_says_why_there_is_no_ladder) {
    cr_assert_str_eq(sh("ladder solve " EXAMPLE).out,
                     "hit -> hot -> dot -> dog -> cog (4 steps)\n");
    expect_output(sh("ladder solve ' \"HIT\",' Cog -w '[\"hot\", \"dot\", \"dog\", \"cog\"]'"), 0,
                  "hit -> hot -> dot -> dog -> cog (4 steps)\n");
    expect_output(sh("ladder solve cold cold"), 0, "cold (0 steps)\n");
    expect_output(sh("ladder solve hit cog -w hot,dot"), 1,
                  "no ladder from hit to cog: the target is not listed\n");
    expect_output(sh("ladder solve hit cog -w hot,cog"), 1,
                  "no ladder from hit to cog: the words are not connected\n");
    expect_output(sh("ladder solve cold warm -s dfs-backtrack --timeout 0.05"), 3,
                  "budget spent, no answer from cold to warm: the time limit was reached\n");
    expect_run(sh("ladder solve cold warm -s dfs-first"), 0, "may not be shortest");
}

Test(commands, bad_usage_names_the_choices) {
    const char *cases[][2] = {
        {"solve cold warmer", "\"cold\" has 4 letters and \"warmer\" has 6; ..."},
        {"solve cold", "expected two words, BEGIN and TARGET, such as: cold warm"},
        {"solve cold warm -d nowhere", "cannot read nowhere: No such file or directory ..."},
        {"solve cold warm -d .", "cannot read .: Is a directory ..."},
        {"solve cold warm -s bfs", "unknown solver \"bfs\"; choose from bfs-level, bfs-pair, ..."},
        {"solve cold warm -n fast", "unknown neighbor finder \"fast\"; choose from scan, ..."},
        {"solve cold warm --timeout nan",
         "--timeout needs a number of seconds above 0, not \"nan\""},
        {"solve cold warm --max-work 0", "--max-work needs a whole number, 1 or more, not \"0\""},
        {"solve cold warm --quick", "solve has no option --quick; see `ladder solve --help`"},
        {"solve cold warm -d", "-d needs a value"},
        {"solve cold warm -d a -d b", "--dictionary was given twice"},
        {"stats", "this list has words of several lengths; choose one, such as --length ..."},
        {"stats --length 101", "--length is too large: a word may have at most 100 letters"},
        {"trace cold warm --html no/page.html",
         "cannot write no/page.html: No such file or directory"},
        {"solve cold warm -s dfs-first --count",
         "--all and --count are about shortest ladders, which dfs-first does not find"},
        {"resolve", "unknown command \"resolve\"; choose from solve, compare, ..."}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect_error(sh("ladder %s", cases[i][0]), cases[i][1]);
}

Test(commands, no_output_replaces_an_input) {
    put_file("a.py", "cold\n");
    put_file("list", "cold\n");
    expect_error(sh("ladder check --csv a.py b.py"), "will not overwrite a.py, ...");
    expect_error(sh("ladder trace cold cold -d list --html ./list"),
                 "will not overwrite ./list, ...");
    cr_assert_str_eq(sh("cat a.py list").out, "cold\ncold\n");
}

Test(commands, compare_shows_the_best_ladder) {
    expect_line(sh("ladder compare cold warm -s dfs-first,bfs-level"), 0,
                "cold -> cord -> card -> ward -> warm (4 steps)");
}

Test(commands, each_has_help_with_an_example) {
    for (const command *const *each = commands; *each; each++) {
        g_autofree char *line = g_strconcat("Example: ", (*each)->example, NULL);
        expect_line(sh("ladder %s --help", (*each)->name), 0, line);
    }
}

Test(commands, json_keys) {
    const json_t *found =
        json_line(sh("ladder solve " EXAMPLE " --all --count --json -n scan -s bfs-pair"));
    expect_members(
        found,
        "{'begin': 'hit', 'target': 'cog', 'solver': 'bfs-pair', 'neighbors': 'scan', 'status': "
        "'found', 'steps': 4, 'ladder': ['hit', 'hot', 'dot', 'dog', 'cog'], 'expanded': 5, "
        "'compared': 30, 'peak_frontier': 2, 'remembered': 7, 'count': 2, 'count_overflow': false, "
        "'ladders': "
        "[['hit', 'hot', 'dot', 'dog', 'cog'], ['hit', 'hot', 'lot', 'log', 'cog']]}");
    const json_t *none = json_line(sh("ladder solve hit cog -w cog --all --json"));
    cr_assert(json_is_null(json_object_get(none, "steps")) &&
              json_is_null(json_object_get(none, "ladder")));
    g_autoptr(GPtrArray) solvers = chosen_solvers(NULL), finders = chosen_finders(NULL);
    cr_assert_eq(json_array_size(json_lines(sh("ladder compare " EXAMPLE " --json"))),
                 solvers->len - 1); /* all but the table */
    cr_assert_eq(json_array_size(json_lines(sh("ladder list --json | grep -v kind.:.problem"))),
                 solvers->len + finders->len + FAMILY_COUNT);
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
    expect_output(sh("ladder solve --queries -  --max-work 2 <q | wc -l"), 3, "3\n");
}

Test(commands, a_list_is_a_set) {
    cr_assert_str_eq(sh("sort -r \"$SRC/data/english.txt\" | sed p | tr a-m A-M | ladder solve "
                        "head tail -d - --json")
                         .out,
                     must("ladder solve head tail --json").out);
}

Test(commands, stats_of_a_known_graph) {
    cr_assert_str_eq(sh("ladder stats --length 3 -w hot,dot,dog,lot,log,cog,xyz --json").out,
                     "{\"length\":3,\"words\":7,\"edges\":8,\"components\":2,\"largest_component\":"
                     "6,\"isolated\":1,\"diameter\":3,"
                     "\"pairs_by_steps\":[8,6,1],\"hardest_pair\":[\"cog\",\"hot\"]}\n");
    expect_members(json_line(must("ladder stats --length 30 --json")), "{'words': 0}");
    expect_message(
        sh("ladder generate chain --size 50000 | ladder stats --length 8 -d - --timeout 0.5"), 3,
        "the time ran out with ... of the distances measured; raise --timeout");
}

Test(commands, stats_takes_a_clique_too_large_to_store) {
    g_autoptr(GString) syllables = g_string_new(NULL);
    for (gunichar point = 0xAC00; point <= 0xD7A3; point++)
        g_string_append_c(g_string_append_unichar(syllables, point), '\n');
    put_file("list", syllables->str);
    expect_members(json_line(sh("ladder stats --length 1 -d list --json")),
                   "{'words': 11172, 'edges': 62401206, 'pairs_by_steps': [62401206]}");
}

Test(commands, the_table_is_built_when_named_and_timed_apart) {
    ran compared = sh("ladder compare " EXAMPLE " -s table");
    expect_line(compared, 0, "table 4 4 ...");
    expect_line(compared, 0,
                "The table has ... B, and took ... to build, which is not in the time above.");
    cr_expect_gt(number_at(json_line(sh("ladder compare " EXAMPLE " -s table --json")), "table_ns"),
                 0);
    must("ladder generate chain --size 40000 >l; head -20000 l >half");
    expect_error(sh("ladder solve aaaaaaaa baaaaaaa -d l -s table"),
                 "the table for this list would need 402 MB, and the limit is 256 MiB ...");
    expect_output(sh("ladder solve aaaaaaaa baaaaaaa -d half -s table --timeout 0.1"), 3,
                  "budget spent, ...: the budget ran out while the table was being built\n");
}

Test(commands, trouble_outside_is_reported) {
    expect_error(sh("ladder solve cold warm >/dev/full"),
                 "cannot write the output: No space left on device");
    expect_error(sh("ladder generate chain --size 100000 | true"),
                 "cannot write the output: Broken pipe");
    expect_error(sh("echo old >p; ulimit -f 4; ladder trace cold warm --html p"),
                 "cannot write p: ...");
    expect_output(sh("cat p"), 0, "old\n");
    expect_message(
        sh("timeout --preserve-status -s INT 0.5 ladder solve cold warm -s dfs-backtrack"), 130,
        "interrupted");
#ifndef __SANITIZE_ADDRESS__ /* which cannot start under such a limit */
    must("ladder generate chain --size 900000 >l");
    int to_start = 10; /* its libraries alone take that much address space */
    while (to_start < 1000 && sh("ulimit -v %d000; ladder --version", to_start).code != 0)
        to_start += 10;
    for (int megabytes = to_start + 5; megabytes <= to_start + 80; megabytes += 25)
        expect_error(sh("ulimit -v %d000; ladder solve aaaaaaaa baaaaaaa -d l", megabytes),
                     "out of memory");
#endif
}

Test(commands, color_needs_a_terminal_and_consent) {
    only_in_test_all("script(1)");
    expect_output(sh("TERM=xterm NO_COLOR= script -qec 'ladder solve cold warm' /dev/null"), 0,
                  "cold -> co\033[1;4;36mr\033[0md -> ... (4 steps)\r\n");
    expect_output(sh("TERM=xterm NO_COLOR=1 script -qec 'ladder solve cold warm' /dev/null"), 0,
                  "cold -> cord -> card -> ward -> warm (4 steps)\r\n");
}

Test(commands, stats_needs_no_length_if_the_list_has_only_one) {
    expect_members(json_line(must("ladder stats -w hot,DOT,déj --json")),
                   "{'length': 3, 'words': 3, 'edges': 1}");
}
