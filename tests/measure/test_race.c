/* What the report says of a user's own solution. */
#include "check/verdict.h"
#include "made_up_run.h"

TestSuite(race, .fini = forget_run);

static void check_guest(const char *path, verdict_kind kind) {
    if (!run.guests)
        run.guests = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
    verdict *result = verdict_new(path, kind, NULL);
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
                  "On 50 English words, mine.py takes 2.00 µs from bare words to an answer, 2.0× "
                  "as long as our fastest there (astar with graph, 1.00 µs).");
    expect_evidence(race_question, "Of our 2 pairings of a search and a finder there, mine.py ties "
                                   "with 1 and loses to 1. mine.py has no time for 100 words: its "
                                   "judge allows at most 50 words (--beyond-limits lifts that).");
    expect_text(row_in(finding_for(&race_question), 0, 2), "astar|graph|★ 1.00 µs");
    expect_text(lines_in(finding_for(&race_question)),
                "astar + graph, bfs-level + graph and mine.py");
}

Test(race, a_guest_can_win_or_tie) {
    plan_race(250);
    stopped("english 100 work/mine.py", ROW_BUDGET, "a call took too long");
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 250 ns from bare words to an answer, 4.0× as "
                  "fast as our fastest there (astar with graph, 1.00 µs).");
    expect_text(
        notes_in(finding_for(&race_question)),
        "No figure for mine.py at 100 words: a call took too long (--timeout allows more).");
    plan_race(990);
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 990 ns from bare words to an answer, which "
                  "ties with our fastest there (astar with graph, 1.00 µs).");
}

Test(race, one_that_need_not_be_shortest_meets_its_like) {
    plan_race(250);
    row_at(&run, 3)->any_ladder = true;
    expect_answer(race_question,
                  "On 50 English words, mine.py takes 250 ns from bare words to an answer, 2.5× as "
                  "long as our fastest there (dfs-first with graph, 100 ns).");
    expect_text(row_in(finding_for(&race_question), 0, 2),
                "work/mine.py (not shortest)|own|250 ns");
}

Test(race, a_wrong_guest_is_not_ranked) {
    plan_race(1);
    stopped("english 100 work/mine.py", ROW_WRONG, "from a to b, expected 1 but got: 0");
    check_guest("other.c", VERDICT_CRASH);
    expect_answer(
        race_question,
        "work/mine.py is not ranked, as it is wrong on 100 English words: from a to b, expected 1 "
        "but got: 0. other.c is not ranked, as the checker's verdict on it is \"crash\".");
    cr_assert_eq(finding_for(&race_question)->charts->len, 0);
}

Test(race, a_guest_has_its_exponent_from_lists_that_its_judge_allows) {
    plan_run("bfs-level", "graph", "random english", "5 10 20 40");
    stopped("random 5 mine.py", ROW_SKIPPED, "its judge does not allow this list");
    for (int size = 5; size <= 40; size *= 2)
        timed(phrase("english %d mine.py", size), size);
    expect_text(row_in(finding_for(&growth_question), 0, 1),
                "mine.py|own, on english lists|40|1.00 (1.00 to 1.00)|2.0×|not counted|-|-|-");
}
