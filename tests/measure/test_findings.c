/* Each sentence follows from the figures, whoever wins and however little was run. */
#include "made_up_run.h"
#include "measure/timing.h"

#include <math.h>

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
    expect_answer(fastest_question, "On 100 English words, astar is the fastest: 15× (13 to 17) as "
                                    "fast as plain BFS (bfs-level).");
    expect_evidence(fastest_question,
                    "Elsewhere, bfs-pair wins on random lists, and nothing clearly beats plain BFS "
                    "on chain and layers. The race is on the largest list of each kind, between "
                    "the searches that find a shortest ladder, all with graph to find neighbors.");
    const finding *found = finding_for(&fastest_question);
    expect_text(row_in(found, 0, 2), "bfs-pair|★ 100 ns ±5%|3.00 µs ±5%|= 100 ns ±5%|= 100 ns ±5%");
    expect_text(row_in(found, 0, 3), "astar|-|★ 200 ns ±5%|over budget|over budget");
    expect_text(row_in(found, 0, 4), "dfs-first (not shortest)|-|1 ns ±5%|-|-");
    expect_text(lines_in(found), "bfs-level, bfs-pair and astar");
    expect_text(lines_in(finding_for(&classics_question)), "bfs-level, bfs-pair and astar");
}

Test(findings, a_tie_or_a_lone_search_is_no_win) {
    plan_run("bfs-level astar", "graph", "chain", "50 100");
    timed("chain 50 bfs-level graph", 100);
    expect_answer(fastest_question, "On the chain list of 50 words, bfs-level is the only "
                                    "search for a shortest ladder that has a time: a "
                                    "query takes 100 ns ±5%.");
    timed("chain 50 astar graph", 98);
    expect_answer(fastest_question, "On the chain list of 50 words, bfs-level and astar tie for "
                                    "fastest: a query takes 98 ns ±5%.");
    timed("chain 100 bfs-level graph", 100);
    timed("chain 100 astar graph", 400);
    expect_answer(
        fastest_question,
        "On the chain list of 100 words, bfs-level is the fastest: a query takes 100 ns ±5%.");
}

Test(findings, a_run_with_no_times_claims_nothing) {
    plan_run("bfs-level bfs-pair bfs-bidirectional", "scan graph", "english", "100");
    stopped("english 100 bfs-level graph", ROW_WRONG, "no ladder");
    stopped("english 100 bfs-level scan", ROW_BUDGET, TOO_MUCH_WORK);
    g_auto(report) found = report_on(&run);
    cr_assert_eq(found.answers->len, 12);
    for (size_t i = 0; i < found.answers->len; i++)
        expect_text(((finding *)found.answers->pdata[i])->answer->str, "");
}

Test(findings, backtracking_stops_where_and_why_it_did) {
    plan_run("bfs-level dfs-backtrack dfs-bound", "graph", "english chain", "50 100");
    counting(timed("english 50 bfs-level graph", 1), EXPANDED, 1);
    counting(timed("english 50 dfs-backtrack graph", 1), EXPANDED, 62898);
    counting(timed("english 50 dfs-bound graph", 1), EXPANDED,
             126.5); /* 126.5, which the CSV rounds up */
    expect_answer(
        hopeless_question,
        "Backtracking DFS does not give up in this run: it gets through 50 English words. "
        "On 50 words it expands 62,898 words a query, and plain BFS expands 1.");
    stopped("english 100 dfs-backtrack graph", ROW_BUDGET, TOO_MUCH_WORK);
    timed("english 100 dfs-bound graph", 1);
    timed("chain 50 dfs-backtrack graph", 1);
    timed("chain 50 dfs-bound graph", 1);
    stopped("chain 100 dfs-backtrack graph", ROW_BUDGET, TOO_DEEP);
    stopped("chain 100 dfs-bound graph", ROW_BUDGET, TOO_DEEP);
    expect_answer(hopeless_question,
                  "Backtracking DFS gives up on 100 English words, where a query went over the "
                  "budget of 300,000 words expanded. On 50 words it expands 62,898 words a "
                  "query, and plain BFS expands 1.");
    expect_evidence(
        hopeless_question,
        "dfs-bound expands 127 words a query on the list of 50, and finishes the largest list. On "
        "the chain list of 100 words, what stops backtracking is depth and "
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
                  "The two plain forms of BFS expand the same number of words on every list. On "
                  "the chain list of 100 words, bfs-pair takes 1.03× (0.93 to 1.14) the time of "
                  "bfs-level, which is a tie.");
    plan_duel(300, 100, 100);
    counting(row_at(&run, 0), EXPANDED, 11);
    expect_answer(
        two_queues_question,
        "The two plain forms of BFS expand the same number of words on 1 of the 2 lists. On the "
        "chain list of 100 words, bfs-pair takes 0.33× (0.30 to 0.37) the time of bfs-level.");
}

Test(findings, gaps_in_both_directions_do_not_cancel) {
    plan_duel(100, 50, 200);
    expect_evidence(
        two_queues_question,
        "In time they tie on none of the 2 lists. bfs-level is faster on 1 list. bfs-pair is "
        "faster on 1 list. On the median list, the slower of the two takes 100.0% longer. The "
        "queue of bfs-pair holds 2.0× as many bytes.");
}

/* The machine changes speed threefold, so the two intervals overlap. Their ratio stays at 2. */
Test(findings, a_tie_is_decided_by_the_ratio) {
    plan_run("bfs-level astar", "graph", "chain", "50");
    for (size_t i = 0; i < 2; i++) {
        bench_row *row = timed(i ? "chain 50 astar graph" : "chain 50 bfs-level graph", 1);
        for (size_t round = 0; round < ROUNDS; round++)
            row->search_samples[round] = (i ? 100 : 200) * (round % 2 ? 3 : 1);
        summarize_times(row);
    }
    cr_assert_gt(row_at(&run, 1)->search.high, row_at(&run, 0)->search.low);
    expect_answer(fastest_question, "On the chain list of 50 words, astar is the fastest: 2.0× as "
                                    "fast as plain BFS (bfs-level).");
    /* The same times, where each search was quick on one of only two queries. */
    g_array_index(row_at(&run, 0)->counts[EFFORT], double, 0) =
        g_array_index(row_at(&run, 1)->counts[EFFORT], double, 1) = 1;
    cr_assert(is_tie(ratio_of(row_at(&run, 0), row_at(&run, 1), SEARCH_TIME)));
}

Test(findings, a_search_that_finishes_some_queries_has_a_share_and_no_mean) {
    plan_run("bfs-level dfs-backtrack", "graph", "english", "50 100");
    timed("english 50 dfs-backtrack graph", 1);
    timed("english 100 bfs-level graph", 1);
    bench_row *row = stopped("english 100 dfs-backtrack graph", ROW_BUDGET, TOO_DEEP);
    row->queries = 24;
    row->finished = 18;
    expect_answer(hopeless_question,
                  "Backtracking DFS gives up on 100 English words, where " TOO_DEEP
                  ". It finishes 18 of 24 queries (55% to 89%) there.");
    expect_text(row_in(finding_for(&fastest_question), 0, 2), "dfs-backtrack|finishes 75%");
    expect_text(notes_in(finding_for(&hopeless_question)),
                "dfs-backtrack has no mean where it finishes only some queries: 75% at 100 words. "
                "No figure for dfs-backtrack at 100 words: " TOO_DEEP ".");
}

Test(findings, the_first_answer_on_backtracking_does_not_depend_on_the_seed) {
    plan_run("dfs-backtrack", "graph", "english clique", "12");
    timed("english 12 dfs-backtrack graph", 1);
    stopped("clique 12 dfs-backtrack graph", ROW_BUDGET, TOO_DEEP);
    expect_answer(hopeless_question, "Backtracking DFS gives up on the clique list of 12 words, "
                                     "the fewest that were tried, where " TOO_DEEP ".");
    cr_assert(strstr(finding_for(&hopeless_question)->evidence->str,
                     "it gets through 12 English words."));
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
    expect_answer(
        finder_question,
        "On 800 English words, how you find a word's neighbors matters more than how you search.");
    expect_evidence(
        finder_question,
        "Starting from bfs-level with scan, the best finder (graph) makes a query 100× (90 to 111) "
        "as fast, and the best search (astar) makes a query 5.0× (4.5 to 5.6) as fast. With both "
        "changed, to astar with graph, a query is 500× (452 to 553) as "
        "fast. These times leave out the building of an index.");
    plan_choices(990, 200);
    expect_answer(
        finder_question,
        "On 800 English words, how you search matters more than how you find a word's neighbors.");
    cr_assert(strstr(finding_for(&finder_question)->evidence->str,
                     "no other finder is faster, and the best search"));
    plan_choices(990, 990);
    expect_answer(
        finder_question,
        "On 800 English words, neither the search nor the finder makes a clear difference.");
    plan_choices(250, 200);
    expect_answer(finder_question, "On 800 English words, how you search and how you find a word's "
                                   "neighbors matter about equally.");
}

Test(findings, both_ends_gains_and_loses_where_it_did) {
    plan_run("bfs-level bfs-bidirectional", "graph", "random", "100");
    timed("random 100 bfs-level graph", 1);
    bench_row *both = timed("random 100 bfs-bidirectional graph", 1);
    expect_answer(both_ends_question, "On the random list of 100 words, BFS from both ends expands "
                                      "about as many words as plain BFS: 10 a query, against 10.");
    counting(both, EXPANDED, 2.5);
    expect_answer(both_ends_question, "On the random list of 100 words, BFS from both ends expands "
                                      "4.0× fewer words than plain BFS: 2.5 a query, against 10.");
    expect_evidence(
        both_ends_question,
        "It does not clearly expand more words than plain BFS on the largest list of any kind.");
    counting(both, EXPANDED, 15);
    expect_answer(both_ends_question, "On the random list of 100 words, BFS from both ends expands "
                                      "1.50× as many words as plain BFS: 15 a query, against 10.");
    expect_evidence(both_ends_question, "It can also expand more words than plain BFS: 1.50× as "
                                        "many on the random list of 100 words.");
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
    plan_run("bfs-level", "scan graph", "english", "800");
    timed("english 800 bfs-level scan", 100);
    timed("english 800 bfs-level graph", 98);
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
                "english|1,600|table|2.00 ms|160 kB|= 1.09 µs ±5%|astar|= 1.10 µs ±5%|not clearly");
    expect_text(row_in(finding_for(&payback_question), 0, 2),
                "table|0 ns|2.00 ms|0 B|160 kB|★ 100 ns ±5%|-|-");
    expect_evidence(
        payback_question,
        "The indexes are timed under astar, the fastest search there. Building one includes "
        "sorting the words, which scan needs too. Precomputing with table takes 2.00 ms and 160 kB "
        "for 1,600 English words, and does not clearly beat the fastest search (astar).");
    expect_text(lines_in(finding_for(&payback_question)), "graph and table");
    expect_answer(fastest_question, "On 1,600 English words, astar is the fastest: 4.5× (4.1 to "
                                    "5.1) as fast as plain BFS (bfs-level).");
    expect_text(row_in(finding_for(&fastest_question), 0, 3), "table (precomputed)|1.09 µs ±5%");
}

Test(findings, memory_names_the_leanest_that_was_measured) {
    plan_run("bfs-level astar dfs-deepening", "graph", "random", "100");
    counting(timed("random 100 bfs-level graph", 100), REMEMBERED, 60);
    counting(timed("random 100 astar graph", 100), REMEMBERED, 0)->peak_frontier = 0;
    counting(timed("random 100 dfs-deepening graph", 1100), REMEMBERED, 4);
    expect_answer(
        memory_question,
        "Of the searches that finish with a shortest ladder on the random list of 100 words, "
        "dfs-deepening remembers the fewest words: 4, where plain BFS remembers 60.");
    expect_evidence(memory_question, "The memory of astar was not measured, as it keeps its "
                                     "waiting words in an array of its own.");
    expect_text(row_in(finding_for(&memory_question), 0, 2),
                "astar|100|-|-|-|0 B|0.0|0.0|O(N + E)");
}

Test(findings, growth_gives_the_fitted_powers) {
    plan_run("bfs-level dfs-backtrack", "scan graph", "random english", "5 10 20 40");
    for (int size = 5; size <= 40; size *= 2) {
        const char *list = phrase("english %d", size);
        counting(timed(phrase("%s bfs-level scan", list), 1), COMPARED, size * size * size);
        counting(timed(phrase("%s bfs-level graph", list), 1), COMPARED, 7 * size);
        counting(timed(phrase("%s dfs-backtrack graph", list), 1), COMPARED, pow(2, size));
        timed(phrase("%s mine.py", list), size * size);
    }
    expect_answer(growth_question,
                  "On english lists of N words, the comparisons that bfs-level makes grow as N^3.0 "
                  "with scan and as N^1.0 with graph. The work seems to outgrow any power of the "
                  "list's size for dfs-backtrack on english lists.");
    expect_text(row_in(finding_for(&growth_question), 0, 4),
                "mine.py|own|40|2.00 (2.00 to 2.00)|4.0×|not counted|-|-|-");
}
