/* Each answer is to "aaa to abb through aaa aab aba abb aca acb", which has two shortest ladders.
 */
#include "check/core/trial/trial.h"
#include "check/problem/dialogue.h"
#include "check/problem/output.h"
#include "check/problem_text.h"

#include <criterion/criterion.h>

#define RIGHT ""

static void expect_objections(const char *lines, const char *target, const char *const rows[][2],
                              size_t count) {
    g_autoptr(problem) rules = problem_of(lines, NULL);
    cr_assert_not_null(rules, "%s", lines);
    const part *asked = part_at(rules, 0);
    puzzle *input = puzzle_new("", "aaa", target, "aaa aab aba abb aca acb zzz back to");
    for (size_t i = 0; i < count; i++) {
        answer given = is_program(asked) ? read_output(rules, asked, input, rows[i][0])
                                         : read_value(asked, input, rows[i][0]);
        const char *objection =
            objection_to(rules, asked, input, puzzle_steps(rules, input), &given);
        cr_expect_str_eq(objection ? objection : RIGHT, rows[i][1], "%s: %s", rows[i][0],
                         objection ? objection : "right");
    }
}

#define EXPECT_OBJECTIONS(lines, target, ...)                                                      \
    do {                                                                                           \
        const char *const rows[][2] = {__VA_ARGS__};                                               \
        expect_objections(lines, target, rows, G_N_ELEMENTS(rows));                                \
    } while (0)

#define LONG_WAY "[\"aaa\", \"aca\", \"acb\", \"abb\"]"
#define BY_AAB "[\"aaa\", \"aab\", \"abb\"]"
#define BY_ABA "[\"aaa\", \"aba\", \"abb\"]"

Test(answers, the_message_names_the_bad_rung) {
    EXPECT_OBJECTIONS(
        "function = f\nanswer = shortest ladder\nnone = empty\n", "abb", {BY_AAB, RIGHT},
        {BY_ABA, RIGHT}, {"[\"AAA\", \"ABA\", \"ABB\"]", RIGHT},
        {LONG_WAY, "The ladder has 4 words, but a shortest one has 3."},
        {"[\"aaa\", \"abb\"]",
         "The ladder goes from \"aaa\" to \"abb\" (word 2), which is not one step."},
        {"[\"aaa\", \"baa\", \"abb\"]",
         "The ladder has \"baa\" as word 2, which is not in the list."},
        {"[\"aaa\", \"aab\", \"aaa\"]", "The ladder has \"aaa\" a second time, as word 3."},
        {"[\"aab\", \"abb\"]", "The ladder starts with \"aab\", not with \"aaa\"."},
        {"[\"aaa\", \"aab\"]", "The ladder ends with \"aab\", not with \"abb\"."},
        {"[\"abb\", \"aab\", \"aaa\"]", "The ladder is in reverse order."},
        {"[\"aaa\", \"aab\\r\", \"abb\"]",
         "The ladder has \"aab\\r\" as word 2, which is not just letters."},
        {"[]", "The code gives no ladder although one exists."},
        {"3", "The answer is not a list of words."},
        {"[" BY_AAB "]", "The answer is not a list of words."});
    EXPECT_OBJECTIONS(
        "function = f\nanswer = any ladder\nnone = empty\nanswer case = lower\n", "abb",
        {LONG_WAY, RIGHT},
        {"[\"aaa\", \"AAB\", \"abb\"]", "The ladder has \"AAB\", which is not in lower case."});
}

Test(answers, all_ladders_are_each_there_once) {
    EXPECT_OBJECTIONS(
        "function = f\nanswer = all ladders\nnone = empty\n", "abb",
        {"[" BY_ABA "," BY_AAB "]", RIGHT},
        {"[" BY_AAB "]",
         "The code gives 1 of the 2 shortest ladders, and leaves out aaa -> aba -> abb."},
        {"[" BY_AAB "," BY_ABA "," BY_AAB "]",
         "The code gives the ladder aaa -> aab -> abb twice."},
        {"[" BY_AAB "," LONG_WAY "]", "Ladder number 2 has 4 words, but a shortest one has 3."},
        {"[[]]", "Ladder number 1 is empty."});
    EXPECT_OBJECTIONS(
        "function = f\nanswer = all ladders, sorted\nnone = empty\n", "abb",
        {"[" BY_AAB "," BY_ABA "]", RIGHT},
        {"[" BY_ABA "," BY_AAB "]",
         "The ladders are not sorted: aaa -> aab -> abb must come before aaa -> aba -> abb."});
}

Test(answers, the_two_ends_may_mean_none_or_one_step) {
    const char *lines = "function = f\nanswer = any ladder\nnone = ends | null\n";
    EXPECT_OBJECTIONS(
        lines, "zzz", {"[\"aaa\", \"zzz\"]", RIGHT}, {"None", RIGHT},
        {"[]", "The code does not answer just the two ends although no ladder exists."});
    EXPECT_OBJECTIONS(lines, "aab", {"[\"aaa\", \"aab\"]", RIGHT},
                      {"null", "The code gives no ladder although one exists."});
    EXPECT_OBJECTIONS(lines, "abb",
                      {"[\"aaa\", \"abb\"]", "The code gives no ladder although one exists."});
}

#define PROGRAM "input = {begin} {target} {words}\n"

Test(answers, a_ladder_is_found_among_prompts) {
    const char *lines = PROGRAM "answer = shortest ladder\nnone = anything\n";
    EXPECT_OBJECTIONS(
        lines, "abb", {"Word 1: Word 2: From abb back to aaa:\nabb aab aaa\nBye.", RIGHT},
        {"aaa abb\n1. AAA\n2. ABA\n3. ABB\n", RIGHT}, {"['aaa', 'aab', 'abb']", RIGHT},
        {"aaa -> abb: aaa->aca->acb->abb", "The ladder has 4 words, but a shortest one has 3."},
        {"From aaa to abb: aaa aab", "The ladder ends with \"aab\", not with \"abb\"."},
        {"aaa baa bba abb", "The ladder has \"baa\" as word 2, which is not in the list."},
        {"No ladder between aaa and abb.", "The program prints no ladder although one exists."});
    EXPECT_OBJECTIONS(lines, "zzz", {"Nothing from aaa to zzz", RIGHT},
                      {"From zzz back to aaa: none", RIGHT}, {"aaa zzz", RIGHT}, {"", RIGHT},
                      {"aaa aab zzz",
                       "The ladder goes from \"aab\" to \"zzz\" (word 3), which is not one step."});
    EXPECT_OBJECTIONS(lines, "aab", {"From aab back to aaa: aab aaa", RIGHT},
                      {"aaa aab\nType anything to go on.", RIGHT});
    EXPECT_OBJECTIONS(
        PROGRAM "answer = shortest ladder\nnone = No ladder\n", "aab",
        {"aaa aab: no  ladder!", "The program prints no ladder although one exists."});
    EXPECT_OBJECTIONS(PROGRAM "answer = all ladders\nnone = anything\n", "abb",
                      {"Found 2:\naaa aab abb\naaa aba abb\n", RIGHT});
}

Test(answers, a_judge_is_strict) {
    const char *lines = PROGRAM "answer = shortest ladder\nnone = No solution.\ndirection = "
                                "forwards\nother output = forbidden\n";
    EXPECT_OBJECTIONS(
        lines, "abb", {"aaa\naab\nabb\n\n", RIGHT},
        {"abb\naab\naaa\n", "The ladder is in reverse order."},
        {"debug\naaa\naab\nabb\n", "The ladder starts with \"debug\", not with \"aaa\"."});
    EXPECT_OBJECTIONS(
        lines, "zzz", {"No solution.\n", RIGHT},
        {"", "The program does not print \"No solution.\" although no ladder exists."});
}

Test(answers, a_number_is_the_last_that_fits) {
    EXPECT_OBJECTIONS(PROGRAM "answer = steps\nnone = -1\n", "abb", {"Word 1: 2\n", RIGHT},
                      {"12", "The answer is longer than the shortest ladder."},
                      {"-1", "The program prints -1 although a ladder exists."});
    EXPECT_OBJECTIONS(PROGRAM "answer = words\nnone = Sorry\noutput = {answer} words\n", "abb",
                      {"3 words in 17 ms. Word 1:", RIGHT},
                      {"2 steps", "The program prints nothing of the form \"{answer} words\"."});
}

Test(answers, templates_repeat_pairs_and_sets) {
    g_autoptr(problem) rules =
        problem_of("answer = steps\nnone = 0\ninput = {set count}\\n{sets}\n"
                   "set = {count}:{words}*{pair count}{pairs}\\s\npair = <{begin} {target}>\n",
                   NULL);
    const dialogue *form = &part_at(rules, 0)->program;
    puzzle *input = puzzle_new("", "aaa", "abb", "aaa abb");
    const char *const expected[] = {[ALONE] = "1\n2:aaa\nabb*1<aaa abb> ",
                                    [AFTER_A_PAIR] = "1\n2:aaa\nabb*2<abb aaa><aaa abb> ",
                                    [AFTER_A_LIST] =
                                        "2\n3:aaa\nabb\naba*1<aaa abb> 2:aaa\nabb*1<aaa abb> "};
    for (repetition how = ALONE; how <= AFTER_A_LIST; how++) {
        const puzzle *earlier = earlier_input(rules, part_at(rules, 0), input, how);
        const char *text = fill_template(form, form->input, earlier, input, NULL);
        cr_expect_str_eq(text, expected[how]);
    }
    cr_assert_str_eq(output_after("Word: aaa aab\nWord: Bye\n", "Word: aaa aab\nWord: Bad one\n"),
                     "Bad one\n");
}
