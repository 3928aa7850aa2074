#include "check/explain/causes.h"

#include "check/cases/cases.h"

static bool is_none_or_the_first_answer(const evidence *known, const observation *one) {
    const observation *first = known->all->pdata[0];
    return !is_program(known->job->asked) && (one->says_none || g_str_equal(one->got, first->got));
}

/* ---- Where there is no ladder ---- */

static bool is_nothing(const evidence *known, const observation *one) {
    return !is_program(known->job->asked) &&
           g_strv_contains((const char *[]){"None", "undefined", "null", "nothing", NULL},
                           one->got);
}

static bool is_minus_one(const evidence *known, const observation *one) {
    (void)known;
    return one->is_number && one->number == -1;
}

/* The same large value every time. */
static bool is_constant(const evidence *known, const observation *one) {
    const observation *first = known->wrong->pdata[0];
    bool endless = g_strv_contains((const char *[]){"inf", "Infinity", NULL}, one->got);
    return g_str_equal(one->got, first->got) && (endless || one->number > 9);
}

static bool follows_the_list_size(const evidence *known, const observation *one) {
    const observation *first = known->wrong->pdata[0];
    int64_t above = one->number - one->input->words->len;
    return one->is_number && above >= 0 && above == first->number - first->input->words->len;
}

static bool steps_onto_unlisted_target(const evidence *known, const observation *one) {
    g_autoptr(puzzle) listed =
        puzzle_of("", one->input->begin, one->input->target, one->input->words);
    puzzle_add(listed, listed->target);
    return answers_as(known->job->asked, one, puzzle_steps(known->job->rules, listed));
}

/* A count of levels or of words lies between the depth and the size of what can be reached. */
static bool counts_what_it_explored(const evidence *known, const observation *one) {
    g_autoptr(reference) oracle =
        reference_new_with_rules(one->input->words, &known->job->rules->step);
    const int *steps = reference_distances(oracle, one->input->begin);
    int reached = 0, depth = 0;
    for (size_t i = 0; i < one->input->words->len; i++) {
        reached += steps[i] != NO_LADDER;
        depth = MAX(depth, steps[i]);
    }
    if (!puzzle_lists(one->input, one->input->target) && one->says_none)
        return true; /* many test that first */
    return one->is_number && one->number >= depth - 1 &&
           one->number <= number_for(known->job->asked, reached + 2);
}

/* ---- Where there is one ---- */

static bool is_one_more(const evidence *known, const observation *one) {
    return one->is_number && one->number == number_for(known->job->asked, one->steps) + 1;
}

static bool is_one_less(const evidence *known, const observation *one) {
    return one->is_number && one->number == number_for(known->job->asked, one->steps) - 1;
}

/* It must miss each ladder that has to step to a z, and be right wherever there is no z at all. */
static bool never_steps_to_z(const evidence *known, const observation *one) {
    if (known->job->rules->step.add_drop)
        return false;
    for (size_t p = 0; one->input->target[p]; p++)
        if (one->input->target[p] == 'z' && one->input->begin[p] != 'z')
            return one->says_none;
    g_autofree char *letters = puzzle_words(one->input, "");
    return strchr(letters, 'z') || is_right(one);
}

/* Its answers alone do not tell the last ladder from the first. This does. */
static bool does_not_stop_early(const evidence *known, const observation *one) {
    (void)one;
    return known->walks_every_path;
}

/* ---- Without an answer ---- */

static bool overflows_the_stack(const evidence *known, const observation *one) {
    (void)known;
    return g_regex_match_simple(
        "RecursionError|StackOverflowError|Maximum call stack|stack.overflow", one->got,
        G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static bool is_slow_near_the_target(const evidence *known, const observation *one) {
    return known->job->asked->answer != ANSWER_ANY_LADDER &&
           g_str_equal(one->input->name, CASE_NEAR_TARGET);
}

static bool is_slow_when_cut_off(const evidence *known, const observation *one) {
    (void)known;
    return g_str_equal(one->input->name, CASE_CUT_OFF);
}

static bool came_after_a_pair(const evidence *known, const observation *one) {
    (void)known;
    return one->after == AFTER_A_PAIR;
}

static bool came_after_a_list(const evidence *known, const observation *one) {
    (void)known;
    return one->after == AFTER_A_LIST;
}

#define PLACEHOLDER                                                                                \
    "When no ladder exists, a placeholder comes back, such as the value that the best answer "     \
    "starts at. Return {none} there."

const cause causes[] = {
    {"never-finds-a-ladder", WRONG_EVERYWHERE,
     "Its answer never depends on the ladder. Check that the search's result is really handed "
     "back, and how it compares words.",
     .holds = is_none_or_the_first_answer},
    {"returns-nothing", WRONG_WITHOUT_A_LADDER,
     "When the search ends without reaching the target, nothing is returned. Return {none} there.",
     .holds = is_nothing},
    {"returns-minus-one", WRONG_WITHOUT_A_LADDER,
     "It returns -1 when no ladder exists. The problem asks for {none}.", .holds = is_minus_one,
     .numbers_only = true},
    {"unlisted-target", WRONG_WITHOUT_A_LADDER,
     "It steps onto the target even when the target is not in the list. The last word must be "
     "listed too.",
     .holds = steps_onto_unlisted_target, .on_right_answers_too = true, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, PLACEHOLDER, .holds = is_constant,
     .numbers_only = true},
    {"returns-leftover-count", WRONG_WITHOUT_A_LADDER,
     "When the search runs dry, it returns how far it got. Return the count only on reaching the "
     "target, and {none} otherwise.",
     .holds = counts_what_it_explored, .on_right_answers_too = true, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, PLACEHOLDER, .holds = follows_the_list_size,
     .numbers_only = true},
    {"one-too-many", WRONG_WITH_A_LADDER,
     "Every answer is one too high. Programmers counts steps; LeetCode counts words, both ends "
     "included.",
     .holds = is_one_more, .on_right_answers_too = true, .numbers_only = true},
    {"one-too-few", WRONG_WITH_A_LADDER,
     "Every answer is one too low. Programmers counts steps; LeetCode counts words, both ends "
     "included.",
     .holds = is_one_less, .on_right_answers_too = true, .numbers_only = true},
    {"alphabet-stops-before-z", WRONG_WITH_A_LADDER,
     "It misses only ladders with the letter z. Check that the loop over the alphabet includes z.",
     .holds = never_steps_to_z, .on_right_answers_too = true},
    {"keeps-last-ladder", WRONG_WITH_A_LADDER,
     "Each ladder found overwrites the one before, so the last is returned. Keep the minimum.",
     .holds = does_not_stop_early, .wrong_algorithm = keeps_last_ladder},
    {"keeps-first-ladder", WRONG_WITH_A_LADDER,
     "It answers with the first ladder that a depth-first search reaches, which need not be "
     "shortest. Search breadth first, or keep the minimum over all paths, releasing each mark on "
     "the way back.",
     .wrong_algorithm = keeps_first_ladder},
    {"marks-never-released", WRONG_WITH_A_LADDER,
     "The depth-first search never releases its visited marks, so a long path blocks a shorter "
     "one. Unmark each word on the way back, or search breadth first.",
     .wrong_algorithm = never_releases_marks},
    {"keeps-last-and-marks-never-released", WRONG_WITH_A_LADDER,
     "Each ladder found overwrites the one before, and the depth-first search never releases its "
     "marks. Keep the minimum, and unmark each word on the way back.",
     .wrong_algorithm = keeps_last_and_never_releases},
    {"dead-end-wins-minimum", WRONG_WITH_A_LADDER,
     "A dead end returns 0, and that 0 wins the minimum. Leave failed branches out of the "
     "comparison.",
     .wrong_algorithm = lets_dead_end_win, .numbers_only = true},
    {"counts-words-not-levels", WRONG_WITH_A_LADDER,
     "It counts the words taken from the queue, not the levels. Queue each word with its depth, or "
     "count once a level.",
     .wrong_algorithm = counts_words_taken, .numbers_only = true},
    {"rereads-queue-size", WRONG_WITH_A_LADDER,
     "The level loop re-reads the queue's size while the queue changes. Store the size before the "
     "loop.",
     .wrong_algorithm = rereads_queue_size, .numbers_only = true},
    {"alternates-words-not-levels", WRONG_WITH_A_LADDER,
     "The search from both ends changes sides after each word, so its first meeting need not be "
     "the best. Finish a whole level before changing sides.",
     .wrong_algorithm = alternates_words},
    {"recursion-too-deep", CRASHES,
     "The recursion goes too deep. Check that a word is marked before the search descends into it.",
     .holds = overflows_the_stack},
    {"walks-every-path", IS_SLOW,
     "It goes on walking paths although the target is only a step or two away, and a dense list "
     "has astronomically many. Search breadth first, and stop at the target.",
     .holds = is_slow_near_the_target},
    {"no-shared-visited-set", IS_SLOW,
     "It is quick when the target is near, but with no ladder it searches the same few words again "
     "and again. Search breadth first, with one visited set for the whole search.",
     .holds = is_slow_when_cut_off},
    {"fails-on-the-second-pair", FAILS_WHEN_REPEATED,
     "It is right on this pair alone, but not after another. Read every pair, and clear the marks "
     "and the queue before each search.",
     .holds = came_after_a_pair},
    {"fails-on-the-second-list", FAILS_WHEN_REPEATED,
     "It is right on this list alone, but not after another. Read every set, and forget the words "
     "of the one before.",
     .holds = came_after_a_list},
    {0},
};
