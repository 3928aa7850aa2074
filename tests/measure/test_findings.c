/* Each sentence follows from the figures, whoever wins and however little was run. */
#include "made_up_run.h"

TestSuite(findings, .fini = forget_run);

#define TOO_MUCH_WORK "the limit on words expanded was reached"
#define TOO_DEEP "the recursion reached its limit of 10,000 levels"

Test(findings, the_fastest_is_whoever_won) {
    plan_run("bfs-level bfs-pair astar dfs-first", "graph", "random english chain layers", "100");
    timed("english 100 bfs-level graph", 3000);
    timed("english 100 bfs-pair graph", 3000);
    timed("english 100 astar graph", 200);
    timed("english 100 dfs-first graph", 1); /* its ladders are not shortest */
    timed("random 100 bfs-level graph", 900);
    timed("random 100 bfs-pair graph", 100);
    for (const char *const *kind = (const char *[]){"chain", "layers", NULL}; *kind; kind++) {
        timed(phrase("%s 100 bfs-level graph", *kind), 104);
        timed(phrase("%s 100 bfs-pair graph", *kind), 100);
        stopped(phrase("%s 100 astar graph", *kind), ROW_BUDGET, TOO_MUCH_WORK);
    }
    expect_answer(
        fastest_question,
        "On 100 English words, astar is the fastest: it takes 200 ns a query, 15× as fast "
        "as plain BFS (bfs-level). Elsewhere, bfs-pair wins on random lists, and "
        "nothing clearly beats plain BFS on chain and layers.");
    const finding *found = finding_for(&fastest_question);
    expect_text(row_in(found, 0, 2), "bfs-pair|★ 100 ns|3.00 µs|= 100 ns|= 100 ns");
    expect_text(row_in(found, 0, 3), "astar|-|★ 200 ns|over budget|over budget");
    expect_text(row_in(found, 0, 4), "dfs-first (not shortest)|-|1 ns|-|-");
    expect_text(lines_in(found), "bfs-level, bfs-pair and astar");
    expect_text(lines_in(finding_for(&classics_question)), "bfs-level and bfs-pair");
    expect_answer(classics_question,
                  "Of these, bfs-level and bfs-pair tie for fastest on 100 English words.");
}

Test(findings, a_tie_or_a_lone_search_is_no_win) {
    plan_run("bfs-level astar", "graph", "chain", "50 100");
    timed("chain 50 bfs-level graph", 100);
    expect_answer(fastest_question,
                  "On the chain list of 50 words, only bfs-level has a time: 100 ns a query.");
    timed("chain 50 astar graph", 98);
    expect_answer(fastest_question, "On the chain list of 50 words, bfs-level and astar tie for "
                                    "fastest, at about 98 ns a query.");
    timed("chain 100 bfs-level graph", 100);
    timed("chain 100 astar graph", 400);
    expect_answer(fastest_question, "On the chain list of 100 words, bfs-level is the fastest: it "
                                    "takes 100 ns a query.");
}

Test(findings, a_run_with_no_times_claims_nothing) {
    plan_run("bfs-level bfs-pair bfs-bidirectional", "scan graph", "english", "100");
    stopped("english 100 bfs-level graph", ROW_WRONG, "no ladder");
    stopped("english 100 bfs-level scan", ROW_BUDGET, TOO_MUCH_WORK);
    g_auto(report) found = report_on(&run);
    cr_assert_eq(found.answers->len, 8);
    for (size_t i = 0; i < found.answers->len; i++)
        expect_text(((finding *)found.answers->pdata[i])->answer->str, "");
}

Test(findings, backtracking_stops_where_and_why_it_did) {
    plan_run("bfs-level dfs-backtrack dfs-bound", "graph", "english chain", "50 100");
    timed("english 50 bfs-level graph", 1)->expanded = 2;
    timed("english 50 dfs-backtrack graph", 1)->expanded = 125796;
    timed("english 50 dfs-bound graph", 1)->expanded = 253; /* 126.5, which the CSV rounds up */
    expect_answer(
        hopeless_question,
        "Backtracking DFS does not give up in this run: it gets through 50 English words. "
        "On a list of 50 it expands 62,898 words a query, and plain BFS expands 1.");
    stopped("english 100 dfs-backtrack graph", ROW_BUDGET, TOO_MUCH_WORK);
    timed("english 100 dfs-bound graph", 1);
    timed("chain 50 dfs-backtrack graph", 1);
    timed("chain 50 dfs-bound graph", 1);
    stopped("chain 100 dfs-backtrack graph", ROW_BUDGET, TOO_DEEP);
    stopped("chain 100 dfs-bound graph", ROW_BUDGET, TOO_DEEP);
    expect_answer(hopeless_question,
                  "Backtracking DFS gives up on 100 English words, where a query went over the "
                  "budget of 300,000 words expanded. On a list of 50 it expands 62,898 words a "
                  "query, and plain BFS expands 1.");
    expect_evidence(hopeless_question,
                    "dfs-bound expands 127 words a query on the list of 50, and finishes every "
                    "list. On the chain list of 100 words, what stops backtracking is depth and "
                    "not work: " TOO_DEEP ".");
    const finding *found = finding_for(&hopeless_question);
    expect_text(row_in(found, 0, 1), "english|50 (over budget)|★ 100 (all)");
    expect_text(row_in(found, 0, 2), "chain|= 50 (recursion limit)|= 50 (recursion limit)");
    expect_text(notes_in(found), "No figure for dfs-backtrack at 100 words: a query went over the "
                                 "budget of 300,000 words expanded.");
}

static void plan_duel(double level, double first_pair, double second_pair) {
    plan_run("bfs-level bfs-pair", "graph", "chain", "50 100");
    timed("chain 50 bfs-level graph", level);
    timed("chain 50 bfs-pair graph", first_pair)->bytes = 200;
    timed("chain 100 bfs-level graph", level);
    timed("chain 100 bfs-pair graph", second_pair)->bytes = 200;
}

Test(findings, the_two_forms_of_bfs_differ_only_if_they_did) {
    plan_duel(100, 103, 103);
    expect_answer(two_queues_question,
                  "The two plain forms of BFS hardly differ: bfs-level and bfs-pair are typically "
                  "within 3% of each other in time. They expand the same number of words on both "
                  "lists.");
    plan_duel(300, 100, 100);
    row_at(&run, 0)->expanded++;
    expect_answer(two_queues_question,
                  "The two plain forms of BFS differ: bfs-pair is typically 3.0× as fast as "
                  "bfs-level. They expand the same number of words on 1 of the 2 lists.");
    plan_duel(100, 100, 200);
    expect_answer(two_queues_question,
                  "This run's times vary too much to tell bfs-level and bfs-pair apart. They "
                  "expand the same number of words on both lists.");
    expect_evidence(two_queues_question,
                    "In time they tie on 1 of the 2 lists. bfs-level is faster on 1 list. The "
                    "queue of bfs-pair holds 2.0× as many bytes.");
}

static void plan_choices(double better_finder, double better_search) {
    plan_run("bfs-level astar dfs-bound", "scan graph", "english", "800");
    timed("english 800 bfs-level scan", 1000);
    timed("english 800 bfs-level graph", better_finder);
    timed("english 800 astar scan", better_search);
    timed("english 800 astar graph", 2);
    timed("english 800 dfs-bound graph", 1e9); /* a bad search is no gain */
}

Test(findings, what_matters_more_is_the_larger_gain) {
    plan_choices(10, 200);
    expect_answer(finder_question,
                  "How you find a word's neighbors matters more than how you search. Starting from "
                  "bfs-level with scan on 800 English words, the best finder (graph) makes a query "
                  "100× as fast, and the best search (astar) makes a query 5.0× as fast.");
    expect_evidence(finder_question, "With both changed, to astar with graph, a query is 500× as "
                                     "fast. These times leave out the building of an index.");
    plan_choices(990, 200);
    expect_answer(finder_question,
                  "How you search matters more than how you find a word's neighbors. Starting from "
                  "bfs-level with scan on 800 English words, no other finder is faster, and the "
                  "best search (astar) makes a query 5.0× as fast.");
    plan_choices(990, 990);
    expect_answer(
        finder_question,
        "Neither the search nor the finder makes a clear difference. Starting from bfs-level with "
        "scan on 800 English words, no other finder is faster, and no other search is faster.");
    plan_choices(250, 200);
    expect_answer(finder_question,
                  "How you search and how you find a word's neighbors matter about equally. "
                  "Starting from bfs-level with scan on 800 English words, the best finder (graph) "
                  "makes a query 4.0× as fast, and the best search (astar) makes a query 5.0× as "
                  "fast.");
}

Test(findings, both_ends_gains_and_loses_where_it_did) {
    plan_run("bfs-level bfs-bidirectional", "graph", "random", "100");
    timed("random 100 bfs-level graph", 1);
    timed("random 100 bfs-bidirectional graph", 1);
    g_array_append_vals(run.gains, &(distance_gain){run.lists->pdata[0], 1, 2, 2, 2}, 1);
    expect_answer(both_ends_question,
                  "Searching from both ends saves no work at any distance that was tried. It "
                  "expands no more words than plain BFS on the largest list.");
    g_array_append_vals(run.gains, &(distance_gain){run.lists->pdata[0], 2, 2, 90, 20}, 1);
    row_at(&run, 1)->expanded = 30;
    expect_answer(both_ends_question,
                  "Searching from both ends saves most on the random list of 100 words, between "
                  "words that are 2 steps apart: there, plain BFS expands 4.5× as many words. It "
                  "expands more words than plain BFS on the random list of 100 words (1.50× as "
                  "many).");
}

Test(findings, an_index_pays_when_its_savings_cover_its_building) {
    plan_run("bfs-level", "scan alphabet graph buckets", "english", "800");
    timed("english 800 bfs-level scan", 1000)->build = exactly(500);
    timed("english 800 bfs-level alphabet", 2000)->build = exactly(600);
    timed("english 800 bfs-level graph", 100)->build = exactly(10000); /* 9,500 / 900 */
    timed("english 800 bfs-level buckets", 200)->build = exactly(900);
    expect_answer(payback_question,
                  "On 800 English words, building an index beats the plain scan from the first "
                  "query with buckets; after 11 queries with graph; and never with alphabet.");
    row_at(&run, 0)->search = exactly(100);
    expect_answer(payback_question,
                  "On 800 English words, no index is clearly faster than the plain scan.");
}

Test(findings, a_table_is_no_search_and_pays_for_its_building) {
    plan_run("bfs-level astar table", "graph", "english", "800 1600");
    for (int size = 800; size <= 1600; size *= 2) {
        timed(phrase("english %d bfs-level graph", size), 5000);
        timed(phrase("english %d astar graph", size), 1100);
        bench_row *row = timed(phrase("english %d table graph", size), size == 800 ? 100 : 1090);
        row->prepare = exactly(2e6);
        row->prepared_bytes = 160000;
    }
    expect_answer(payback_question,
                  "Precomputing with table takes 2.00 ms and 160 kB for 800 English words, and "
                  "beats the fastest search (astar) after 2,000 queries.");
    expect_text(row_in(finding_for(&payback_question), 1, 1),
                "english|1,600|table|2.00 ms|160 kB|= 1.09 µs|astar|= 1.10 µs|not clearly");
    expect_evidence(
        payback_question,
        "The indexes are timed under astar, the fastest search there. Building one includes "
        "sorting the words, which scan needs too. Precomputing with table takes 2.00 ms and 160 kB "
        "for 1,600 English words, and does not clearly beat the fastest search (astar).");
    expect_text(lines_in(finding_for(&payback_question)), "graph and table");
    expect_answer(fastest_question,
                  "On 1,600 English words, astar is the fastest: it takes 1.10 µs "
                  "a query, 4.5× as fast as plain BFS (bfs-level).");
    expect_text(row_in(finding_for(&fastest_question), 0, 3), "table (precomputed)|1.09 µs");
}

Test(findings, memory_names_the_leanest_and_counts_the_wins_of_dfs) {
    plan_run("bfs-level dfs-deepening", "graph", "random", "50 100");
    timed("random 50 bfs-level graph", 100);
    timed("random 50 dfs-deepening graph", 100);
    timed("random 100 bfs-level graph", 100)->bytes = 4000;
    timed("random 100 dfs-deepening graph", 1100);
    expect_answer(memory_question,
                  "On the random list of 100 words, dfs-deepening has the smallest queue or stack: "
                  "100 B, where plain BFS needs 4.00 kB. A DFS finds the shortest ladders on 2 "
                  "lists; it beats plain BFS in memory on 1, and in time on none.");
    expect_evidence(memory_question,
                    "DFS saves most on the random list of 100 words: dfs-deepening holds 100 B "
                    "where bfs-level holds 4.00 kB, and takes 11× the time.");
}

Test(findings, growth_gives_the_fitted_powers) {
    plan_run("bfs-level dfs-backtrack", "scan graph", "random", "5 10 20 40");
    for (uint64_t size = 5; size <= 40; size *= 2) {
        const char *list = phrase("random %d", (int)size);
        timed(phrase("%s bfs-level scan", list), 1)->compared = size * size * size;
        timed(phrase("%s bfs-level graph", list), 1)->compared = 7 * size;
        timed(phrase("%s dfs-backtrack graph", list), 1)->compared = (uint64_t)1 << size;
        timed(phrase("%s mine.py", list), (double)(size * size));
    }
    expect_answer(growth_question,
                  "On random lists of N words, the comparisons that bfs-level makes grow as N^3.0 "
                  "with scan and as N^1.0 with graph. The work seems to outgrow any power of the "
                  "list's size for dfs-backtrack on random lists.");
    expect_text(row_in(finding_for(&growth_question), 0, 4),
                "mine.py|own|40|2.00 (2.00 to 2.00)|4.0×|not counted|-|-|-");
}
