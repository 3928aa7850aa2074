/* What the report says of a user's own solution. */
#include "check/core/verdict.h"
#include "made_up_run.h"

TestSuite(race, .fini = forget_run);

static void check_guest(const char *path, verdict_kind kind) {
    if (!run.guests)
        run.guests = g_ptr_array_new();
    verdict *result = verdict_new(kind, NULL);
    result->path = path;
    result->passed = kind == VERDICT_CORRECT;
    g_ptr_array_add(run.guests, result);
}

static void plan_race(double own_time) {
    plan_run("bfs-level astar dfs-first", "graph", "english", "50 100");
    check_guest("work/mine.py", VERDICT_CORRECT);
    timed("english 50 bfs-level graph", 2000);
    timed("english 50 astar graph", 1000);
    timed("english 50 dfs-first graph", 100);
    timed("english 50 work/mine.py", own_time);
}

Test(race, a_guest_is_placed_among_the_exact_searches) {
    plan_race(2000);
    stopped("english 100 work/mine.py", ROW_SKIPPED, "its judge allows at most 50 words");
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 2.00 µs ±5% from bare words to an answer, "
                  "2.0× (1.80 to 2.3) as long as our fastest there (astar with graph, 1.00 µs).");
    expect_evidence(race_question,
                    "Of our 2 pairings of a search and a finder there, mine.py ties with 1 and "
                    "loses to 1. To tell how the time of mine.py grows, it needs a time on at "
                    "least 4 sizes of one kind of list. mine.py has no time for 100 words: its "
                    "judge allows at most 50 words (--beyond-limits lifts that).");
    expect_text(row_in(finding_for(&race_question), 0, 2), "astar|graph|★ 1.00 µs ±5%");
    expect_text(lines_in(finding_for(&race_question)),
                "astar + graph, bfs-level + graph and mine.py");
}

Test(race, a_guest_can_win_or_tie) {
    plan_race(250);
    stopped("english 100 work/mine.py", ROW_BUDGET, "a call took too long");
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 250 ns ±5% from bare words to an answer, "
                  "4.0× (3.6 to 4.5) as fast as our fastest there (astar with graph, 1.00 µs).");
    expect_text(
        notes_in(finding_for(&race_question)),
        "No figure for mine.py at 100 words: a call took too long (--timeout allows more).");
    plan_race(990);
    expect_answer(
        race_question,
        "On 50 English words, mine.py takes 990 ns ±5% from bare words to an answer, which "
        "ties with our fastest there (astar with graph, 1.00 µs).");
}

Test(race, one_that_need_not_be_shortest_meets_its_like) {
    plan_race(250);
    row_at(&run, 3)->any_ladder = true;
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 250 ns ±5% from bare words to an answer, "
                  "2.5× (2.2 to 2.8) as long as our fastest there (dfs-first with graph, 100 ns).");
    expect_text(row_in(finding_for(&race_question), 0, 2),
                "work/mine.py (not shortest)|own|250 ns ±5%");
}

Test(race, a_wrong_guest_is_not_ranked) {
    plan_race(1);
    stopped("english 100 work/mine.py", ROW_WRONG, "from a to b, expected 1 but got: 0");
    check_guest("other.c", VERDICT_CRASH);
    expect_answer(
        race_question,
        "work/mine.py is not ranked, as it is wrong on 100 English words: from a to b, expected 1 "
        "but got: 0.\nother.c is not ranked, as the checker's verdict on it is \"crash\".");
    cr_assert_eq(finding_for(&race_question)->charts->len, 0);
}

Test(race, a_guest_has_its_exponent_from_lists_that_its_judge_allows) {
    plan_run("bfs-level", "graph", "english chain", "5 10 20 40");
    stopped("english 5 mine.py", ROW_SKIPPED, "its judge does not allow this list");
    for (int size = 5; size <= 40; size *= 2)
        timed(phrase("chain %d mine.py", size), size);
    expect_text(row_in(finding_for(&growth_question), 0, 1),
                "mine.py|own, on chain lists|40|1.00 (1.00 to 1.00)|2.0×|not counted|-|-|-");
}

static const char *growth_of(const double times[4]) {
    plan_run("bfs-level", "graph", "english", "10 14 20 26");
    check_guest("mine.py", VERDICT_CORRECT);
    for (size_t i = 0; i < 4; i++)
        timed(phrase("#%zu - mine.py", i), times[i]);
    return finding_for(&race_question)->evidence->str;
}

Test(race, a_power_is_named_only_where_one_fits) {
    expect_text(growth_of((double[]){100, 196, 400, 676}),
                "Up to N = 26 words, the time of mine.py grows as N^2.0 (2.0 to 2.0).");
    /* As backtracking goes: a best line of about N^3.4, which the points do not follow. */
    expect_text(growth_of((double[]){100, 600, 700, 3500}),
                "Up to N = 26 words, the time of mine.py follows no clear power of N; at the "
                "largest sizes, doubling N makes it 13× as long.");
    expect_text(
        growth_of((double[]){100, 200, 2000, 90000}),
        "Up to N = 26 words, the time of mine.py seems to grow faster than any power of N.");
}
