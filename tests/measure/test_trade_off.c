/* What the report says of branching, depth, and the cases in which DFS wins. */
#include "made_up_run.h"

TestSuite(trade_off, .fini = forget_run);

static bench_row *measured(size_t list, const char *solver, double time, double expanded,
                           double remembered) {
    bench_row *row = timed(phrase("#%zu - %s graph", list, solver), time);
    return counting(counting(row, EXPANDED, expanded), REMEMBERED, remembered);
}

#define FOUR "bfs-level dfs-backtrack dfs-deepening bfs-bidirectional"

static void plan_trees(void) {
    plan_shapes(FOUR, (const char *[]){"tree 11 10 1", "tree 111111 10 5", NULL});
    measured(0, "bfs-level", 100, 1, 11);
    measured(0, "dfs-backtrack", 300, 10, 2);
    measured(0, "dfs-deepening", 102, 1, 1);
    measured(0, "bfs-bidirectional", 200, 1, 11);
    measured(1, "bfs-level", 1111110, 11111, 111111);
    stopped("#1 - dfs-backtrack graph", ROW_BUDGET, "the time limit was reached");
    measured(1, "dfs-deepening", 2e6, 12345, 5);
    measured(1, "bfs-bidirectional", 1e3, 14, 123);
}

Test(trade_off, a_tree_is_set_beside_the_formulas) {
    plan_trees();
    expect_answer(depth_question,
                  "On tree lists with b = 10, from d = 1 to d = 5, the words remembered go from 11 "
                  "to 111,111 for bfs-level; go from 1 to 5 for dfs-deepening; and go from 11 to "
                  "123 for bfs-bidirectional.");
    expect_evidence(depth_question,
                    "Take the tree list of 111,111 words with b = 10 and d = 5. bfs-level "
                    "remembers 111,111 words, which is near b^d = 100,000. "
                    "Take the tree list of 11 words with b = 10 and d = 1. dfs-backtrack remembers "
                    "2 words, while b·d = 10. A recursive DFS holds only its path, which is about "
                    "d words. The textbook's DFS also stacks their siblings. "
                    "Take the tree list of 111,111 words with b = 10 and d = 5. dfs-deepening "
                    "remembers 5 words, while b·d = 50. dfs-deepening expands 1.11× as many words "
                    "as bfs-level; the textbook's figure is b/(b-1), or 1.11×. "
                    "bfs-bidirectional remembers 123 words, while 2·b^(d/2) = 632. A leaf hardly "
                    "branches, so the search from the target has little to explore. To show its "
                    "formula, a search from both ends needs a graph such as random.");
    const finding *found = finding_for(&depth_question);
    expect_text(lines_in(found),
                "b^d, 2·b^(d/2), bfs-level, dfs-backtrack, dfs-deepening and bfs-bidirectional");
    cr_assert_float_eq(dot_at(line_at(found->charts->pdata[0], 0), 1).y.value, 1e6,
                       1); /* 10 ns a word */
    cr_assert_eq(dot_at(line_at(found->charts->pdata[1], 1), 1).y.value, 50);
    expect_answer(branching_question, "");
}

Test(trade_off, a_reason_is_given_only_where_the_figures_part) {
    plan_shapes("bfs-level dfs-backtrack dfs-deepening",
                (const char *[]){"random 5000 2 4", "random 5000 10 4", NULL});
    for (size_t list = 0; list < 2; list++) {
        measured(list, "bfs-level", 1, 100, list ? 1400 : 20);
        stopped(phrase("#%zu - dfs-backtrack graph", list), ROW_BUDGET,
                "the time limit was reached");
        measured(list, "dfs-deepening", 1, 300, 4);
    }
    expect_answer(branching_question,
                  "On random lists with d = 4, from b = 2 to b = 10, the words remembered go from "
                  "20 to 1,400 for bfs-level, and stay at 4 for dfs-deepening.");
    expect_evidence(
        branching_question,
        "Take the random list of 5,000 words with b = 10 and d = 4. bfs-level remembers 1,400 "
        "words, while b^d = 10,000. Not all of a word's b neighbors are new: one is the word that "
        "it came from, and cycles lead back to others. The graph also runs out: it has fewer words "
        "than the formula needs. "
        "dfs-deepening remembers 4 words, while b·d = 40. A recursive DFS holds only its path, "
        "which is about d words. The textbook's DFS also stacks their siblings. dfs-deepening "
        "expands 3.0× as many words as bfs-level; the textbook's figure is b/(b-1), or 1.11×. "
        "Cycles give a word many paths, and deepening walks each of them. "
        "dfs-backtrack has no line on random lists with d = 4, as it gives up on every one of "
        "them.");
    counting(row_at(&run, 3), REMEMBERED, 5000);
    counting(row_at(&run, 5), EXPANDED, 110);
    const char *evidence = finding_for(&branching_question)->evidence->str;
    cr_assert(strstr(evidence, "which is near b^d") && !strstr(evidence, "ycles"), "%s", evidence);
}

Test(trade_off, the_map_names_winners_and_ties) {
    plan_trees();
    expect_answer(map_question,
                  "On tree lists: in time, there is a tie on 1 of the 2 lists and "
                  "bfs-bidirectional wins on 1. In memory, dfs-deepening wins on both lists.");
    const finding *found = finding_for(&map_question);
    expect_text(row_in(found, 0, 1), "time, d = 1|bfs-level and dfs-deepening");
    expect_text(row_in(found, 0, 2), "time, d = 5|bfs-bidirectional 1,111×");
    expect_text(row_in(found, 0, 4), "memory, d = 5|dfs-deepening 22,222×");
}

Test(trade_off, dfs_wins_in_memory_only_if_it_did) {
    plan_trees();
    expect_answer(
        dfs_wins_question,
        "DFS wins in memory: on the tree list of 111,111 words with b = 10 and d = 5, "
        "dfs-deepening remembers 5 words and plain BFS 111,111, for 1.11× the expansions.");
    expect_evidence(dfs_wins_question, "Some DFS that finds a shortest ladder finishes 2 lists. It "
                                       "beats plain BFS in memory on 2, and in time on none.");
    counting(row_at(&run, 6), REMEMBERED, 111111);
    cr_assert(g_str_has_prefix(finding_for(&dfs_wins_question)->answer->str,
                               "DFS does not win in memory"));
}

Test(trade_off, the_wins_of_a_dfs_that_takes_any_ladder_are_counted) {
    plan_shapes("bfs-level dfs-first",
                (const char *[]){"english 3433 0 4", "english 3433 0 16", NULL});
    for (size_t list = 0; list < 2; list++) {
        measured(list, "bfs-level", list ? 2000 : 100, list ? 2000 : 100, 500);
        measured(list, "dfs-first", 1000, 1000, 500)->steps = 1600;
    }
    expect_answer(dfs_wins_question,
                  "DFS can do less work when any ladder will do and ladders are plentiful: on "
                  "3,433 English words with d = 16, dfs-first expands 0.50× as many words as BFS.");
    expect_evidence(dfs_wins_question,
                    "There, dfs-first takes 0.50× (0.45 to 0.56) the time of BFS. The price is its "
                    "ladder, which has 800 steps on average.\n"
                    "dfs-first, which takes any ladder, finishes 2 lists. It beats plain BFS in "
                    "memory on none, and in time on 1.");
    counting(row_at(&run, 3), EXPANDED, 2000);
    cr_assert(g_str_has_prefix(finding_for(&dfs_wins_question)->answer->str,
                               "In this run, DFS does no less work"));
}
