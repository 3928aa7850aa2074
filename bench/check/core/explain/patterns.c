/* What the answers to the case set may have in common. */
#include "check/core/cases/cases.h"
#include "check/core/explain/experiments.h"

bool is_none_or_the_first_answer(const evidence *known, const observation *one) {
    const observation *first = known->all->items[0];
    return !is_program(known->job->asked) &&
           (one->run.given.says_none || same_text(one->run.given.shown, first->run.given.shown));
}

bool is_one_number_for_any_ladder(const evidence *known, const observation *one) {
    if (one->steps == NO_LADDER)
        return one->run.given.says_none;
    const observation *first = NULL;
    for (size_t i = 0; !first || first->steps == NO_LADDER; i++)
        first = known->all->items[i];
    return one->run.given.is_number && !one->run.given.says_none &&
           one->run.given.number == first->run.given.number && one->run.given.number <= 2;
}

/* ---- Where there is no ladder ---- */

bool is_nothing(const evidence *known, const observation *one) {
    return !is_program(known->job->asked) &&
           is_among(one->run.given.shown,
                    (const char *[]){"None", "undefined", "null", "nothing", NULL});
}

bool is_nothing_for_any_ladder(const evidence *known, const observation *one) {
    if (one->steps != NO_LADDER)
        return is_nothing(known, one);
    for (size_t i = 0; i < known->wrong->count; i++)
        if (((const observation *)known->wrong->items[i])->steps != NO_LADDER)
            return true;
    return false;
}

bool is_minus_one(const evidence *known, const observation *one) {
    (void)known;
    return one->run.given.is_number && one->run.given.number == -1;
}

/* The same large value every time. */
bool is_constant(const evidence *known, const observation *one) {
    const observation *first = known->wrong->items[0];
    bool endless = is_among(one->run.given.shown, (const char *[]){"inf", "Infinity", NULL});
    return same_text(one->run.given.shown, first->run.given.shown) &&
           (endless || one->run.given.number > 9);
}

bool follows_the_list_size(const evidence *known, const observation *one) {
    const observation *first = known->wrong->items[0];
    int64_t above = one->run.given.number - (int64_t)one->input->words->count;
    return one->run.given.is_number && above >= 0 &&
           above == first->run.given.number - (int64_t)first->input->words->count;
}

bool is_constant_and_legal(const evidence *known, const observation *one) {
    return is_constant(known, one) && one->run.given.is_number &&
           one->run.given.number <=
               number_for(known->job->asked, (int)known->job->rules->list_size.most);
}

bool follows_the_list_size_legally(const evidence *known, const observation *one) {
    return follows_the_list_size(known, one) &&
           one->run.given.number <= number_for(known->job->asked, (int)one->input->words->count);
}

/* And most such inputs go wrong, so it is no rare accident of the search. */
bool has_a_listed_target(const evidence *known, const observation *one) {
    return puzzle_lists(one->input, one->input->target) &&
           3 * known->wrong->count > known->all->count &&
           known->job->rules->unlisted_target != NEVER_ASKED;
}

bool steps_onto_unlisted_target(const evidence *known, const observation *one) {
    puzzle *listed = puzzle_copy(one->input);
    puzzle_add(listed, listed->target);
    int steps = puzzle_steps(known->job->rules, listed);
    if (wants_number(known->job->asked))
        return counts(known->lab, one, steps);
    return (steps == NO_LADDER) == one->run.given.says_none;
}

/* Such as an empty list where a number is wanted, or another problem's number. A value that
 * shows on only a few such inputs has some other cause. */
bool is_one_wrong_value(const evidence *known, const observation *one) {
    const answer *given = &one->run.given;
    return same_text(given->shown, observation_at(known->wrong, 0)->run.given.shown) &&
           10 * known->wrong->count > known->all->count &&
           (!given->is_number || given->number <= 0) && !is_program(known->job->asked);
}

bool is_one_wrong_value_if_unlisted(const evidence *known, const observation *one) {
    return puzzle_lists(one->input, one->input->target) ? is_right(one)
                                                        : is_one_wrong_value(known, one);
}

/* A count of levels or of words lies between the depth and the size of what can be reached. */
bool counts_what_it_explored(const evidence *known, const observation *one) {
    reference *oracle = reference_new(one->input->words, &known->job->rules->step);
    const int *steps = reference_distances(oracle, one->input->begin);
    int reached = 0, depth = 0;
    for (size_t i = 0; i < one->input->words->count; i++) {
        reached += steps[i] != NO_LADDER;
        depth = MAX(depth, steps[i]);
    }
    reference_free(oracle);
    if (!puzzle_lists(one->input, one->input->target) && one->run.given.says_none)
        return true; /* many test that first */
    return one->run.given.is_number && one->run.given.number >= depth - 1 &&
           one->run.given.number <= number_for(known->job->asked, reached + 2);
}

/* ---- Where there is one ---- */

bool is_one_more(const evidence *known, const observation *one) {
    return one->run.given.is_number &&
           one->run.given.number == number_for(known->job->asked, one->steps) + 1;
}

bool is_one_less(const evidence *known, const observation *one) {
    return one->run.given.is_number &&
           one->run.given.number == number_for(known->job->asked, one->steps) - 1;
}

/* Its answers alone do not tell the last ladder from the first. This does. */
bool does_not_stop_early(const evidence *known, const observation *one) {
    (void)one;
    return known->walks_every_path;
}

/* ---- Without an answer ---- */

bool names_what_is_not_there(const evidence *known, const observation *one) {
    (void)known;
    const char *said = one->run.given.shown;
    return is_among(text_format("%.*s", (int)strspn(said, SMALL_LETTERS CAPITAL_LETTERS), said),
                    (const char *[]){"NameError", "UnboundLocalError", "ReferenceError", NULL});
}

bool runs_off_a_function(const evidence *known, const observation *one) {
    (void)known;
    return strstr(one->run.given.shown, "reached the end of a value-returning function");
}

bool overflows_the_stack(const evidence *known, const observation *one) {
    (void)known;
    const char *const signs[] = {"recursionerror", "stackoverflowerror", "maximum call stack",
                                 "stack overflow", "stack-overflow"},
                      *said = text_in_case(one->run.given.shown, false);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(said, signs[i]))
            return true;
    return false;
}

/* Then even a search that marks its words may go that deep. */
bool overflows_on_a_long_path(const evidence *known, const observation *one) {
    return overflows_the_stack(known, one) && one->input->words->count >= 300;
}

bool overflows_a_limit_that_can_be_raised(const evidence *known, const observation *one) {
    return overflows_on_a_long_path(known, one) && known->job->solution->language.deeper_recursion;
}

bool is_slow_near_the_target(const evidence *known, const observation *one) {
    return known->job->asked->answer != ANSWER_ANY_LADDER &&
           same_text(one->input->name, CASE_NEAR_TARGET);
}

bool is_slow_when_cut_off(const evidence *known, const observation *one) {
    (void)known;
    return same_text(one->input->name, CASE_CUT_OFF);
}

bool came_after_a_pair(const evidence *known, const observation *one) {
    (void)known;
    return one->after == AFTER_A_PAIR;
}

bool came_after_a_list(const evidence *known, const observation *one) {
    (void)known;
    return one->after == AFTER_A_LIST;
}
