#include "harness/shell.h"
#include "subjects.h"

SHELL_SUITE(examination);

static const char *const summaries[FLAWS] = {
    [NO_FLAW] = "correct - -",
    [SKIPS_LAST_LETTER] = "wrong skips-last-letter abc abn zyx abn wvu",
    [COUNTS_WORDS] = "wrong counts-words-not-levels aaa abb abb aca aba",
    [TAKES_NEWEST_WORD] = "wrong keeps-first-ladder aaa abb acb aab aca abb",
    [RETURNS_MINUS_ONE] = "wrong returns-minus-one aaa bbb bbb ccc ddd",
    [CRASHES_WITHOUT_A_LADDER] = "crash crashes-without-a-ladder aaa bbb ccc bbb ddd",
    [HANGS_WITHOUT_A_LADDER] = "slow never-gives-up aaa bbb bbb ccc ddd",
    [HANGS_ON_AN_EXAMPLE] = "slow - hit cog hot dot dog lot log",
    [SLOW_ON_GRIDS] = ("slow - aaaa cbcb bacb baaa cbbb cbba babb cbaa bbaa bbba aacb bbcb aaba "
                       "bbbb cbcb aabb baba aaaa"),
    [KEEPS_STATE] = "correct - -",
    [COMPARES_BY_IDENTITY] =
        "wrong compares-strings-by-identity aaaa bbba zyxw baaa bbaa bbba wvut"};

static verdict *verdict_on(flaw made, exam_options how) {
    return examine_searcher(&(searcher){.made = made}, &how);
}

Test(examination, each_mistake_gets_its_verdict_its_cause_and_a_small_input) {
    for (flaw made = 0; made < FLAWS; made++) {
        IN_NEW_REGION;
        const verdict *result = verdict_on(made, (exam_options){0});
        cr_expect_str_eq(summary_of(result), summaries[made], "%d: %s", made, summary_of(result));
        cr_expect_eq(result->keeps_state, made == KEEPS_STATE);
    }
}

Test(examination, only_experiments_are_hurried_and_have_a_shorter_limit) {
    searcher right = {.made = NO_FLAW}, wrong = {.made = SKIPS_LAST_LETTER};
    cr_expect_eq(examine_searcher(&right, &(exam_options){0})->cases, 575);
    cr_expect(right.hurried_requests == 0 && right.least_seconds == 2);
    examine_searcher(&wrong, &(exam_options){0});
    cr_expect(wrong.hurried_requests > 0 && wrong.least_seconds == 0.5 && wrong.most_seconds == 2);
}

Test(examination, only_the_full_limit_waits_for_a_near_miss) {
    searcher hanging = {.made = HANGS_WITHOUT_A_LADDER};
    examine_searcher(&hanging, &(exam_options){0});
    cr_expect(hanging.least_seconds == 0.08 && hanging.short_limits_that_run_on == 0);
}

static double score_of(flaw made, exam_options how) {
    how.scored = true;
    const vector *groups = verdict_on(made, how)->groups;
    double score = 0;
    for (size_t i = 0; i < groups->count; i++)
        score += ((const group_score *)groups->items[i])->score;
    return score;
}

Test(examination, the_short_limit_costs_no_points) {
    cr_expect_eq(score_of(HANGS_ON_AN_EXAMPLE, (exam_options){0}), 90);
}

Test(examination, a_mistake_costs_the_groups_that_show_it) {
    cr_expect_eq(score_of(NO_FLAW, (exam_options){0}), 100);
    cr_expect_eq(score_of(RETURNS_MINUS_ONE, (exam_options){0}), 70);
    cr_expect_eq(score_of(SLOW_ON_GRIDS, (exam_options){0}), 80);
    cr_expect_eq(score_of(SLOW_ON_GRIDS, (exam_options){.allow_slow = true}), 100);
    cr_expect_gt(score_of(RETURNS_MINUS_ONE, (exam_options){.partial = true}), 90);
}

Test(examination, one_case_is_run_alone_if_it_is_legal) {
    replayed_case only = {"aaa", "abb", text_split("abb aca aba", " ")};
    const verdict *result = verdict_on(COUNTS_WORDS, (exam_options){.only = &only});
    cr_expect(result->cases == 1 && same_text(result->example->got, "3"));
    only.target = "abbb";
    cr_expect_eq(verdict_on(NO_FLAW, (exam_options){.only = &only})->kind, VERDICT_NOT_RUN);
}

Test(examination, webassembly_gives_the_same_verdicts_and_needs_no_files) {
    only_in_test_all("clang for WebAssembly, and Node");
    must("here=$PWD; cd \"$SRC\"; clang --target=wasm32-wasi -std=c11 -D_XOPEN_SOURCE=700 -Werror "
         "-Ibench -Ibench/watch/play -Isolvers -Isolvers/include $(find bench/check/core -name "
         "'*.c') "
         "$(ls solvers/*.c solvers/*/*.c | grep -v escape) "
         "$(printf 'bench/words/families/%%s.c ' draft english random sample shapes) "
         "tests/core/subjects.c tests/core/wasm/host.c -nostartfiles -o \"$here/core.wasm\" "
         "-Wl,--no-entry,--export=summary_for,--export=calloc,--stack-first,-z,stack-size=1048576");
    expect_output(
        sh("node \"$SRC/tests/core/wasm/run.js\" core.wasm \"$SRC/data/english.txt\" %d", FLAWS), 0,
        text_format("%s\n", text_join(&(vector){(void **)summaries, FLAWS, 0}, "\n")));
}
