/* What a course can promise and demand, beyond the judges' problems. */
#include "check/core/cases/cases.h"
#include "check/core/cases/shrink.h"
#include "check/problem/dialogue.h"
#include "check/problem/output.h"
#include "harness/shell.h"
#include "problem_text.h"

SHELL_SUITE(problem_keys);

#define LADDER "answer = shortest ladder\nlist size = 2 to 50\n"
#define FUNCTION LADDER "function = f\nnone = empty\n"
#define PROGRAM LADDER "input = {begin} {target} {words}\nnone = no way\n"
#define ONE_CASE " --begin aaa --target abb -w aaa,aab,abb"

static void expect_refusal(const char *lines, const char *words) {
    g_autoptr(GError) error = NULL;
    cr_assert_null(problem_of(lines, &error), "%s", lines);
    cr_expect(strstr(error->message, words), "%s", error->message);
}

static bool has_three_steps(const puzzle *input, void *rules) {
    return puzzle_steps(rules, input) == 3;
}

Test(problem_keys, a_sorted_list_stays_sorted) {
    IN_NEW_REGION;
    g_autoptr(problem) rules = problem_of(
        FUNCTION "word order = sorted\ndictionary = list.txt\npairs = cold card\n", NULL);
    cr_expect_str_eq(text_join(rules->dictionary, " "), "card cold cord warm");
    cr_expect_str_eq(why_illegal(rules, puzzle_new("", "aaa", "aab", "aab aaa")),
                     "the list is not sorted");
    cr_expect_gt(cases_for(rules, 0).small->count, 450);
    const puzzle *far = puzzle_new("", "zzza", "xyya", "xyya zyya zzya zzza");
    cr_expect_str_eq(puzzle_text(shrink(far, rules, has_three_steps, rules)),
                     "aaa bbb aaa aab abb bbb");
}

Test(problem_keys, an_alphabet_may_have_any_letters_of_one_case) {
    IN_NEW_REGION;
    g_autoptr(problem) rules =
        problem_of(PROGRAM "alphabet = a-z åäö\nword length = 3\nanswer case = upper\n", NULL);
    const vector *cases = cases_for(rules, 0).small;
    size_t with_last_letter = 0;
    for (size_t i = 0; i < cases->count; i++)
        with_last_letter += strstr(puzzle_text(cases->items[i]), "ö") != NULL;
    cr_expect_gt(with_last_letter, 10);
    const puzzle *input = puzzle_new("", "håt", "hös", "håt hås hös");
    cr_expect(is_legal(rules, input) && !is_legal(rules, puzzle_new("", "hét", "hat", "hét hat")));
    const part *asked = part_at(rules, 0);
    answer right = read_output(rules, asked, input, "HÅT→HÅS→HÖS"),
           mixed = read_output(rules, asked, input, "HÅT→HåS→HÖS");
    cr_expect_null(objection_to(rules, asked, input, 2, &right));
    cr_expect_str_eq(objection_to(rules, asked, input, 2, &mixed),
                     "The ladder has \"HåS\", which is not in upper case.");
    cr_expect_str_eq(fill_template(&asked->program, "{length}", NULL, input, NULL), "3");
    expect_refusal(FUNCTION "alphabet = abÅ\n", "letters of one case");
    expect_refusal(FUNCTION "alphabet = åbå\n", "different letters");
}

Test(problem_keys, each_driver_passes_on_letters_beyond_ascii) {
    only_in_test_all("g++, javac, python3, node and go");
    must("mkdir p");
    put_file("p/problem.txt", "format = 1\n" FUNCTION "alphabet = абв\n");
    put_file("a.cpp", "#include <string>\n#include <vector>\nauto f(std::string, std::string, "
                      "std::vector<std::string> w) { return w; }");
    put_file("b.go", "func f(b, t string, w []string) []string { return w }");
    put_file("c.java", "class S { String[] f(String b, String t, String[] w) { return w; } }");
    put_file("d.js", "const f = (b, t, w) => w.filter(x => x.length === 3);");
    put_file("e.py", "def f(b, t, w): return [x for x in w if len(x) == 3]");
    expect_run(
        sh("ladder check ?.* --problem p --time-limit 20 --begin ааа --target ааб -w ааа,ааб"), 0,
        "5 of 5 passed");
}

Test(problem_keys, a_count_beside_a_ladder_is_checked) {
    const char *const rows[][3] = {
        {"{steps} moves [{answer}]", "2 moves [ aaa aab abb ]", ""},
        {"{steps} moves [{answer}]", "99 moves [aaa aab abb]", "99 as the number of steps"},
        {"{steps} moves [{answer}]", "aaa aab abb", "nothing of the form"},
        {"{answer} {ladder words}", "aaa aab abb 13", "13 as the number of words, but"},
        {"{answer} {ladder words}", "aaa\naab\nabb\n3\n", ""},
        {"a {rungs}-rung ladder", "A 1-rung ladder:\naaa\naab\nabb", ""},
        {"a {rungs}-rung ladder", "aaa aab abb is a 3-rung ladder", "between the two ends"},
        {"{begin} {target}: {steps}\nother output = forbidden", "aaa abb: 2\naaa aab abb", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        IN_NEW_REGION;
        g_autoptr(problem) rules =
            problem_of(text_format(PROGRAM "output = %s\n", rows[i][0]), NULL);
        const puzzle *input = puzzle_new("", "aaa", "abb", "aaa aab abb");
        answer given = read_output(rules, part_at(rules, 0), input, rows[i][1]);
        const char *objection = objection_to(rules, part_at(rules, 0), input, 2, &given);
        cr_expect(*rows[i][2] ? objection && strstr(objection, rows[i][2]) : !objection, "%s: %s",
                  rows[i][1], objection ? objection : "right");
    }
    expect_refusal(PROGRAM "output = [{answer}]\n", "needs {steps}");
    expect_refusal("answer = steps\nnone = 0\ninput = {begin} {target} {words}\n"
                   "output = {answer} {rungs}\n",
                   "no other count");
}

Test(problem_keys, a_wrong_count_has_a_cause) {
    too_long_for_make_test();
    expect_members(json_line(sh("sed 's/target, length.word./& - 1/' "
                                "\"$SRC/data/problems/swedish-stdin/solutions/right.c\" >s.c; "
                                "ladder check s.c --problem swedish-stdin --json")),
                   "{'verdict': 'wrong', 'cause': 'miscounts-the-ladder'}");
}

Test(problem_keys, the_dictionary_has_its_own_limit_and_a_part_may_be_slow) {
    must("mkdir p; echo aaa aab abb >p/big.txt");
    put_file("p/problem.txt", "format = 1\nanswer = steps\nnone = 0\nfunction = f\n"
                              "dictionary = big.txt\npairs = aaa abb\ndictionary time limit = 0.1\n"
                              "[part loose]\nallow slow = yes\n[part strict]\n");
    put_file("s.c", "int f(char *b, char *t, char **w, int n) { for (;;); }");
    ran result = sh("ladder check s.c --problem p --begin aaa --target abb");
    expect_line(result, 1, "s.c: slow in the part strict ...");
    expect_line(result, 1, "got: no answer within 0.1 s");
    expect_line(
        sh("sed -i '$d' p/problem.txt; ladder check s.c --problem p --begin aaa --target abb"), 0,
        "s.c: slow in the part loose ...");
    expect_refusal(FUNCTION "dictionary time limit = 9\n", "needs a line `dictionary");
}

#define LIST_SOLUTION "\"$SRC/data/problems/linked-list-c/solutions/right.c\""

Test(problem_keys, a_leak_fails_but_the_answers_own_memory_does_not) {
    only_in_test_all("g++ and its sanitizers");
    const char *check = "ladder check s.c --problem linked-list-c" ONE_CASE;
    const char *const options[] = {"", "--sanitize"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        expect_line(sh("cp " LIST_SOLUTION " s.c; %s %s", check, options[i]), 0,
                    "s.c: correct ...");
        ran result = sh("sed -i /free.changed/d s.c; %s %s", check, options[i]);
        expect_line(result, 1, "got: [\"aaa\", \"aab\", \"abb\"], and 4 bytes are never freed");
        expect_line(result, 1, "at: s.c:30");
    }
    must("mkdir p in");
    put_file("p/problem.txt", "format = 1\n" PROGRAM "leaks = forbidden\n");
    put_file("in/a.cpp", "#include <cstdio>\nint main() { for (int i = 0; i < 9; i++) "
                         "std::printf(\"%.0s\", new char[2]()); std::puts(\"aaa aab abb\"); }");
    put_file("in/b.c", "#include <stdio.h>\nint main(void) { puts(\"aaa aab abb\"); }");
    const json_t *verdicts = json_lines(sh("ladder check in --problem p --json" ONE_CASE));
    expect_members(json_array_get(verdicts, 0), "{'verdict': 'crash', 'cause': 'leaks-memory'}");
    expect_members(json_array_get(verdicts, 1), "{'verdict': 'correct'}");
}

Test(problem_keys, a_leak_is_a_slip_for_partial_credit) {
    only_in_test_all("LeakSanitizer");
    expect_members(
        json_line(sh("mkdir in; sed /free.queue/d " LIST_SOLUTION " >in/ann.c; "
                     "ladder grade in --problem linked-list-c --partial --out o --json")),
        "{'cause': 'leaks-memory', 'score': 80}");
}
