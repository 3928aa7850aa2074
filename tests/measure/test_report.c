/* The report as a reader gets it: in the terminal, in its folder and in a browser. */
#include "harness/shell.h"

SHELL_SUITE(report);

#define SMALL_RUN                                                                                  \
    "ladder bench --family clique --sizes 4,6,12 -s bfs-level,bfs-pair,dfs-backtrack,dfs-bound "   \
    "-n graph --max-work 20000 --out r"

Test(report, its_folder_holds_all_that_it_links_to) {
    expect_output(sh(SMALL_RUN " | tr '\\n' ' ' | tr -s ' '"), 0,
                  "On the clique list of 12 words, ... Backtracking DFS gives up on the clique "
                  "list of 12 words, where a query went over the budget of comparisons. "
                  "On a list of 6 it expands 65 words a query, and plain BFS expands 1. ...");
    must("cd r; grep -o 'href=\"[^#][^\"]*' report.html | cut -c7- | grep -v ^http | sort -u "
         ">../linked; ls -A | grep -vx report.html | diff - ../linked");
    expect_output(sh("cd r; ls overview.*; head -c4 overview.pdf; head -2 question-1.csv"), 0,
                  "overview.csv\noverview.pdf\noverview.png\noverview.svg\n%PDF"
                  "line,words in the list,words expanded for a query,low,high\n"
                  "dfs-backtrack,4,5,5,5\n");
    expect_run(sh("cat r/clique-work.svg"), 0, "bfs-level and bfs-pair lie on top of");
}

Test(report, several_families_get_a_row_each) {
    expect_output(sh("ladder bench --family chain,clique --sizes 12 -s bfs-level,dfs-backtrack -n "
                     "graph --max-work 20000 | tail -3 | tr -s ' '"),
                  0,
                  "lists words fastest a query plain BFS DFS gives up at\nchain 12 ...s -\n"
                  "clique 12 bfs-level ...s 12 words\n");
}

Test(report, the_terminal_gets_one_screen) {
    only_in_test_all("a run of every family");
    ran result = must("ladder bench --quick >out 2>messages; cat out messages | wc -l; wc -L <out");
    char *rest;
    cr_assert_leq(strtol(result.out, &rest, 10), 40);
    cr_assert_leq(strtol(rest, NULL, 10), 80);
}

Test(report, works_in_a_browser) {
    only_in_test_all("Chromium");
    must(SMALL_RUN " && (echo '<script>'; cat \"$SRC/tests/measure/drive_report.js\"; "
                   "echo '</script>') | cat r/report.html - >alone.html");
    for (int width = 500; width <= 1300; width += 800)
        expect_output(
            sh("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
               "--disable-background-networking --disable-component-update --window-size=%d,800 "
               "$([ $(id -u) = 0 ] && echo --no-sandbox) --user-data-dir=profile --dump-dom "
               "--virtual-time-budget=5000 \"file://$PWD/alone.html\" 2>/dev/null | grep "
               "'^<title>'",
               width),
            0, "<title>all as expected</title>\n");
}
