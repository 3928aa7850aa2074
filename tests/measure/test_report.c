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
                  "On 6 words it expands 65 words a query, and plain BFS expands 1. ...");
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
                  "lists words fastest speed against plain BFS\nchain 12 ...\nclique 12 bfs-level "
                  "it leads\n");
}

Test(report, the_terminal_gets_one_screen) {
    only_in_test_all("a run of every family");
    ran result = must("ladder bench --quick >out 2>messages; cat out messages | wc -l; wc -L <out");
    char *rest;
    cr_assert_leq(strtol(result.out, &rest, 10), 40);
    cr_assert_leq(strtol(rest, NULL, 10), 80);
}

Test(report, works_in_a_browser_and_its_tables_compile) {
    only_in_test_all("Chromium, Selenium and LaTeX");
    must(SMALL_RUN
         " && cp \"$SRC/tests/fixtures/correct/programmers.c\" 'a#1&_%%.c' && cp a* b.c && "
         "ladder bench --family tree,chain --steps 2,3 --sizes 13,40 --with a*.c --with b.c --out "
         "guests");
    /* Debian's own Python, which is the one that has its Selenium. */
    ran result = sh("PYTHONPATH=\"$SRC/tests/watch\" PYTHONUTF8=1 /usr/bin/python3 -B "
                    "\"$SRC/tests/measure/report.py\"");
    cr_assert(result.code == 0 && g_regex_match_simple("Ran [1-9].*\n\nOK\n$", result.err, 0, 0),
              "%.6000s", result.err);
}
