/* A problem's files, as people type and save them. */
#include "check/problem/problem.h"

#include <criterion/criterion.h>

Test(problem_quotes, and_a_lists_header_are_dropped) {
    file_set *files = file_set_new();
    file_set_put(files, PROBLEM_FILE,
                 g_string_new("format = \"1\"\nanswer = steps\nnone = \"No way\"\n"
                              "input = \"{words}\\n{pairs}\"\npair = \"{begin}\" \"{target}\"\n"
                              "dictionary = list.csv\npairs = cold cord\n"));
    file_set_put(files, "list.csv", g_string_new("word\ncold\ncord\n"));
    g_autoptr(GError) error = NULL;
    g_autoptr(problem) rules = problem_read("mine", files, (const char *[]){NULL}, &error);
    cr_assert_not_null(rules, "%s", error->message);
    cr_expect_str_eq(part_at(rules, 0)->none[0], "No way");
    cr_expect_str_eq(part_at(rules, 0)->program.input, "{words}\\n{pairs}");
    cr_expect_str_eq(part_at(rules, 0)->program.pair, "\"{begin}\" \"{target}\"");
    cr_expect_eq(rules->dictionary->count, 2);
}
