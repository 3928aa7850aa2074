#include "check/core/cases/cases.h"
#include "check/problem/catalog.h"
#include "check/problem_text.h"
#include "check/source/scanning.h"

#include <criterion/criterion.h>

#define STEPS "function = f\nanswer = steps\nnone = 0\n"
#define PROGRAM "answer = steps\nnone = 0\n"

Test(problem_file, a_mistake_is_refused_with_its_line) {
    const char *const rows[][2] = {
        {"function = f\nanwser = steps\n", ":3: unknown key \"anwser\"; did you mean \"answer\"?"},
        {STEPS "none = 1\n", ":5: \"none\" is on line 4 already"},
        {STEPS "step change\n", ":5: expected `key = value`, a [section] or a # comment"},
        {STEPS "step = swap\n", ":5: \"step\" cannot be \"swap\"; choose from: change | add-drop"},
        {STEPS "flags =\n", ":5: \"flags\" has no value"},
        {STEPS "time limit = 2s\n", ":5: \"time limit\" needs a number, not \"2s\""},
        {STEPS "word length = 9 to 4\n", ":5: \"word length\" needs a range"},
        {STEPS "list size = 1 to 90000\n", ":5: \"list size\" needs a range"},
        {STEPS "list size = 50 to 90\n", ":5: the list size must start at 5 or below"},
        {STEPS "alphabet = AcGT\n", ":5: the alphabet is a-z, A-Z, or"},
        {STEPS "languages = rust\n", ":5: unknown language \"rust\"; choose from c, python"},
        {STEPS "word file = ../words.txt\n", ":5: a word file must be inside the folder"},
        {STEPS "[bfs]\n", ":5: a section is [part NAME]"},
        {STEPS "[part a]\nstep = add-drop\n", ":6: \"step\" belongs at the top"},
        {STEPS "direction = forwards\n", ":5: \"direction\" is for a whole program"},
        {STEPS "dictionary = gone.txt\npairs = a b\n", ":5: there is no gone.txt"},
        {STEPS "dictionary = list.txt\npairs = cold card 4\n", ":6: \"cold card 4\" disagrees"},
        {STEPS "dictionary = list.txt\npairs = cold cart\n",
         ":6: \"cold cart\" is not a legal pair: the target is not listed"},
        {"function = f()\nanswer = steps\nnone = 0\n", ":2: \"function\" takes a bare name"},
        {"function = f\nanswer = steps\nnone = empty\n",
         ":4: for this answer, \"none\" is a number or null"},
        {"function = f\nanswer = steps\n", ":3: add a line that says what stands for no ladder"},
        {PROGRAM, ": say how to call a submission"},
        {PROGRAM "input = {start} {target}{words}\n", ":4: \"input\" cannot have {start}"},
        {PROGRAM "input = {begin} {target}{words}\\\n", ":4: after a backslash comes"},
        {PROGRAM "input = {begin} {target}\n", ":4: the program never gets the list"},
        {PROGRAM "input = {words}{pairs}\n", ":4: {pairs} needs a line `pair = ...`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *wanted = g_strconcat("p/problem.txt", rows[i][1], NULL);
        cr_assert_null(problem_of(rows[i][0], &error), "%s", rows[i][0]);
        cr_expect(g_str_has_prefix(error->message, wanted), "%s", error->message);
    }
}

Test(problem_file, a_later_format_is_refused_as_such) {
    file_set *files = file_set_new();
    file_set_put(files, PROBLEM_FILE, g_string_new("new key = 1\nformat = 2\n"));
    g_autoptr(GError) error = NULL;
    cr_assert_null(problem_read("p", files, NULL, &error));
    cr_assert_str_eq(error->message,
                     "p/problem.txt has format 2, and this version of ladder reads up to 1");
}

Test(problem_file, parts_inherit_and_the_dictionary_is_cleaned) {
    g_autoptr(problem) rules =
        problem_of("function = f  # a remark\r\nnone = empty | null\ndictionary = list.txt\n"
                   "pairs = COLD card 3,\n    cold warm none\n"
                   "[part a]\n  answer = any ladder\n[part b]\nanswer = words\nnone = 0\n",
                   NULL);
    cr_assert(rules && rules->parts->count == 2 && rules->pairs->count == 2 &&
              rules->dictionary->count == 4);
    cr_assert(part_at(rules, 0)->answer == ANSWER_ANY_LADDER &&
              part_at(rules, 1)->answer == ANSWER_WORDS);
    cr_assert_str_eq(part_at(rules, 0)->none[1], "null");
    cr_assert_str_eq(part_at(rules, 1)->none[0], "0");
    cr_assert_str_eq(part_at(rules, 1)->function, "f");
}

/* Checks the promises apart from is_legal, which chose the cases. */
static void count_oddities(const problem *rules, const vector *cases, size_t counts[5]) {
    for (size_t i = 0; i < cases->count; i++) {
        const puzzle *input = cases->items[i];
        bool equal = g_str_equal(input->begin, input->target),
             listed = puzzle_lists(input, input->target);
        counts[0] += !puzzle_lists(input, input->begin);
        counts[1] += !listed;
        counts[2] += equal;
        counts[3] += letter_count(input->begin) != letter_count(input->target);
        counts[4] += listed && !equal && puzzle_steps(rules, input) == NO_LADDER;
    }
}

Test(problem_file, each_oddity_is_asked_unless_it_is_promised_away) {
    const problem *rules;
    for (size_t p = 0; (rules = built_in_problem_at(p)); p++) {
        case_set cases = cases_for(rules, p);
        const oddity_rule promised[] = {rules->unlisted_begin, rules->unlisted_target,
                                        rules->equal_ends, rules->unequal_ends,
                                        rules->unconnected_ends};
        size_t counts[5] = {0};
        count_oddities(rules, cases.small, counts);
        count_oddities(rules, cases.heavy, counts);
        for (size_t k = 0; k < G_N_ELEMENTS(counts); k++)
            cr_expect_eq(counts[k] == 0, promised[k] == NEVER_ASKED, "%s, oddity %zu", rules->name,
                         k);
        cr_expect_gt(cases.small->count, 150, "%s", rules->name);
    }
}

Test(problem_file, extreme_rules_still_give_cases) {
    const char *const rules[] = {"list size = 0 to 3\nword length = 1 to 3\nalphabet = ab\n",
                                 "list size = 5\nword length = 30\n",
                                 "word length = 30\nstep = add-drop\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *text = g_strconcat(STEPS, rules[i], NULL);
        g_autoptr(problem) read = problem_of(text, NULL);
        case_set cases = cases_for(read, 0);
        cr_expect_gt(cases.small->count, 20, "%s", rules[i]);
    }
}

Test(problem_file, a_file_is_tried_as_each_problem_that_it_defines) {
    const char *const rows[][2] = {
        {"int ladderLength(char *a, char *b, char **w, int n); int solution(char *a, char *b, char "
         "*w[], size_t n);",
         "programmers leetcode "},
        {"int ladderLength(String a, String b, List<String> w) { int solution = 0; }", "leetcode "},
        {"public int LadderLength(string a, string b, IList<string> w)", "leetcode "},
        {"def findLadders(self, a, b, w): self.ladderLength(a, b, w)\ndef ladderLength(self, a, b, "
         "w):",
         "leetcode-126 "},
        {"const minMutation: Solver = (a, b, bank) => 1 // solution(a, b, c)", "leetcode-433 "},
        {"# solution(a, b, c)", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const vector *found = problems_defined_in(rows[i][0]);
        g_autoptr(GString) names = g_string_new(NULL);
        for (size_t k = 0; k < found->count; k++)
            g_string_append_printf(names, "%s ", ((const problem *)found->items[k])->name);
        cr_expect_str_eq(names->str, rows[i][1], "%s", rows[i][0]);
    }
}
