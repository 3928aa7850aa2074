#include "check/core/cases/slips.h"
#include "check/problem/catalog.h"
#include "check/problem/output.h"

#include <criterion/criterion.h>

static unsigned slips_of(answer_form form, const char *target, const char *value) {
    const problem *rules = built_in_problem("programmers");
    const part asked = {.answer = form, .answer_case = LOWER_CASE, .none = (const char *[]){NULL}};
    puzzle *input = puzzle_new("", "aaa", target, "aab abb bab zzz");
    answer given = read_value(&asked, input, value);
    return slips_in(rules, &asked, input, puzzle_steps(rules, input), &given);
}

Test(slips, only_the_right_ladder_in_another_form_is_one) {
    const answer_form ladder = ANSWER_SHORTEST_LADDER;
    cr_expect(slips_of(ladder, "abb", "[\"AAA\", \"AAB\", \"ABB\"]") & 1U << SLIP_IN_SPELLING);
    cr_expect_eq(slips_of(ladder, "abb", "[\"abb\", \"aab\", \"aaa\"]"), 1U << SLIP_BACKWARDS);
    cr_expect_eq(slips_of(ladder, "abb", "[\"aab\", \"abb\"]"), 1U << SLIP_WITHOUT_BEGIN);
    cr_expect_eq(slips_of(ladder, "abb", "[\"aab\"]"), 1U << SLIP_WITHOUT_ENDS);
    cr_expect_eq(slips_of(ladder, "abb", "[\"aaa\", \"bab\", \"abb\"]"), 0);
    cr_expect_eq(slips_of(ANSWER_STEPS, "abb", "3"), 1U << SLIP_ONE_MORE);
    cr_expect_eq(slips_of(ANSWER_STEPS, "abb", "1"), 1U << SLIP_ONE_FEWER);
    cr_expect_eq(slips_of(ANSWER_STEPS, "abb", "4"), 0);
    cr_expect_neq(slips_of(ANSWER_STEPS, "zzz", "-1"), 0);
    cr_expect_eq(slips_of(ANSWER_STEPS, "zzz", "1"), 0);
}
