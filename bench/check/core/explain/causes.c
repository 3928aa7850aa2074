#include "check/core/explain/experiments.h"
#include "support/translation.h"

static const char placeholder[] = N_("When no ladder exists, a placeholder comes back, such as the "
                                     "value that the best answer starts at. Return {none} there.");
static const char legal_placeholder[] =
    N_("When no ladder exists, a placeholder comes back, such as the value that the best answer "
       "starts at. Here it is {got}, which is also a legal answer, so testing for it is not "
       "enough. Start from a value that no ladder can have, and return {none} if that is left.");
static const char every_path[] =
    N_("It goes on walking paths although the target is only a step or two away, and a dense list "
       "has astronomically many. Search breadth first, and stop at the target.");
static const char no_shared_set[] =
    N_("It is quick when the target is near, but with no ladder it searches the same few words "
       "again and again. Search breadth first, with one visited set for the whole search.");

const cause causes[] = {
    {"any-two-words-are-neighbors", IN_THE_NEIGHBORS,
     N_("It takes any two words for one letter apart, even `{begin}` and `{target}`. Exactly one "
        "position must differ."),
     .shown_by = joins_any_two_words},
    {"assumes-a-word-length", IN_THE_NEIGHBORS,
     N_("It works only for words of {number} letters: it does not take `{begin}` and `{target}` "
        "for one letter apart. Use the word's own length."),
     .shown_by = works_for_one_length},
    {"skips-last-letter", IN_THE_NEIGHBORS,
     N_("It never looks at the last letter, or never changes it: it does not take `{begin}` and "
        "`{target}` for one letter apart. Check where the loop over the letters ends."),
     .shown_by = ignores_last_letter},
    {"skips-first-letter", IN_THE_NEIGHBORS,
     N_("It never looks at the first letter, or never changes it: it does not take `{begin}` and "
        "`{target}` for one letter apart. Check where the loop over the letters starts."),
     .shown_by = ignores_first_letter},
    {"assumes-a-word-length", IN_THE_NEIGHBORS,
     N_("It looks only at the first {number} letters: it does not take `{begin}` and `{target}` "
        "for one letter apart. Use the word's own length."),
     .shown_by = ignores_later_letters},
    {"allows-two-changes", IN_THE_NEIGHBORS,
     N_("It takes `{begin}` and `{target}` for one letter apart, but they differ in two. Exactly "
        "one position must differ."),
     .shown_by = allows_two_changes},
    {"ignores-letter-order", IN_THE_NEIGHBORS,
     N_("It takes `{begin}` and `{target}` for one letter apart, so it compares which letters "
        "occur and not where. Compare the words position by position."),
     .shown_by = ignores_letter_order},
    {"false-neighbors", IN_THE_NEIGHBORS,
     N_("It takes `{begin}` and `{target}` for one letter apart. Compare the words position by "
        "position: exactly one must differ."),
     .shown_by = joins_a_false_pair},
    {"alphabet-stops-before-z", IN_THE_NEIGHBORS,
     N_("It misses only ladders with the letter z. Check that the loop over the alphabet includes "
        "z."),
     .holds = never_steps_to_z, .on_right_answers_too = true},
    {"missed-neighbors", IN_THE_NEIGHBORS,
     N_("It never steps from `{begin}` to `{target}`, although it takes other such steps. See "
        "how it compares these two words, and how it marks them."),
     .shown_by = misses_a_true_pair},
    {"ignores-letter-order", IN_THE_NEIGHBORS,
     N_("It is wrong on this chain, but right on the same chain spelled with no letter twice in a "
        "word. So it goes by which letters occur, and not by where. Compare the words position by "
        "position."),
     .shown_by = trips_on_repeated_letters},

    {"compares-strings-by-identity", WRONG_EVERYWHERE,
     N_("It finds a ladder only when equal words are the very same object, so it compares strings "
        "with == or !=. Compare their letters: equals() in Java, strcmp() in C."),
     .shown_by = needs_shared_strings},
    {"never-returns-the-answer", WRONG_EVERYWHERE,
     N_("Even where there is a ladder, it returns nothing. See that the answer is returned and not "
        "only printed, by each function on the way out; and that the search ever reaches that "
        "line."),
     .holds = is_nothing_for_any_ladder, .on_right_answers_too = true},
    {"depth-never-grows", WRONG_EVERYWHERE,
     N_("It tells whether a ladder exists, but answers {got} however long that is. Give each word "
        "the depth of the one before it, plus one."),
     .holds = is_one_number_for_any_ladder, .on_right_answers_too = true, .numbers_only = true},
    {"depth-never-grows", WRONG_EVERYWHERE,
     N_("It does reach the target, as it stops sooner when that is near, but its answer is always "
        "{got}. Give each word the depth of the one before it, plus one, and hand the target's "
        "depth all the way back."),
     .holds = is_none_or_the_first_answer, .on_right_answers_too = true,
     .shown_by = stops_sooner_when_near, .numbers_only = true},
    {"never-finds-a-ladder", WRONG_EVERYWHERE,
     N_("Its answer never depends on the ladder. Print each word that it visits, with its depth, "
        "to see which fails: finding a neighbor, adding one to the depth, noticing the target, or "
        "handing the result back."),
     .holds = is_none_or_the_first_answer, .on_right_answers_too = true},

    {"keeps-last-ladder", IN_THE_SEARCH,
     N_("Each ladder found overwrites the one before, so the last is returned. Keep the minimum."),
     .holds = does_not_stop_early, .wrong_algorithm = keeps_last_ladder},
    {"keeps-first-ladder", IN_THE_SEARCH,
     N_("It answers with the first ladder that a depth-first search reaches, which need not be "
        "shortest. Search breadth first, with a queue and not a stack; or keep the minimum over "
        "all paths, releasing each mark on the way back."),
     .wrong_algorithm = keeps_first_ladder},
    {"marks-never-released", IN_THE_SEARCH,
     N_("The depth-first search never releases its visited marks, so a long path blocks a shorter "
        "one. Unmark each word on the way back, or search breadth first."),
     .wrong_algorithm = never_releases_marks},
    {"keeps-last-and-marks-never-released", IN_THE_SEARCH,
     N_("Each ladder found overwrites the one before, and the depth-first search never releases "
        "its marks. Keep the minimum, and unmark each word on the way back."),
     .wrong_algorithm = keeps_last_and_never_releases},
    {"dead-end-wins-minimum", IN_THE_SEARCH,
     N_("A dead end returns 0, and that 0 wins the minimum. Leave failed branches out of the "
        "comparison."),
     .wrong_algorithm = lets_dead_end_win, .numbers_only = true},
    {"counts-words-not-levels", IN_THE_SEARCH,
     N_("It counts the words taken from the queue, not the levels. Queue each word with its depth, "
        "or count once a level."),
     .wrong_algorithm = counts_words_taken, .numbers_only = true},
    {"stack-counts-words", IN_THE_SEARCH,
     N_("It takes the newest word first, as from a stack, and counts the words taken, not the "
        "steps. Take the oldest word first, and keep each word's depth with it."),
     .wrong_algorithm = counts_words_popped, .numbers_only = true},
    {"rereads-queue-size", IN_THE_SEARCH,
     N_("The level loop re-reads the queue's size while the queue changes. Store the size before "
        "the loop."),
     .wrong_algorithm = rereads_queue_size, .numbers_only = true},
    {"alternates-words-not-levels", IN_THE_SEARCH,
     N_("The search from both ends changes sides after each word, so its first meeting need not be "
        "the best. Finish a whole level before changing sides."),
     .wrong_algorithm = alternates_words},
    {"removes-while-iterating", IN_THE_SEARCH,
     N_("It removes words from the list while it loops over that list, so the word after each "
        "removed one is skipped. Loop over a copy, or mark words in a set."),
     .wrong_algorithm = removes_while_iterating},
    {"overwrites-depth", IN_THE_SEARCH,
     N_("A word that waits in the queue is reached again by a longer way, which overwrites its "
        "depth. Mark a word when it joins the queue, not when it leaves."),
     .wrong_algorithm = overwrites_depth},
    {"greedy-choice", IN_THE_SEARCH,
     N_("It steps to the one neighbor that looks best, and never comes back for the others. Search "
        "breadth first: queue every neighbor."),
     .wrong_algorithm = chooses_greedily},
    {"skips-a-listed-word", IN_THE_SEARCH,
     N_("It misses a ladder that needs the first word of the list, and finds it when that word "
        "stands later. Check where the loop over the list starts, and whether index 0 is taken for "
        "\"none\"."),
     .shown_by = skips_first_word},
    {"skips-a-listed-word", IN_THE_SEARCH,
     N_("It misses a ladder that needs the last word of the list, and finds it when that word "
        "stands earlier. Check where the loop over the list ends."),
     .shown_by = skips_last_word},
    {"misled-by-other-words", IN_THE_SEARCH,
     N_("Its answer changes when words that are next to no other move within the list. Check that "
        "no count is carried over from one word to the next, and that the target is found by its "
        "letters and not by its place."),
     .shown_by = is_misled_by_a_stranger},
    {"needs-the-list-in-order", IN_THE_SEARCH,
     N_("It is right when the list has the ladder's words in order, but not when they are "
        "reversed. From each word, look through the whole list for neighbors."),
     .shown_by = needs_the_list_in_order},
    {"greedy-choice", IN_THE_SEARCH,
     N_("It is right when each step puts in a letter of the target, but not when the ladder has to "
        "go through another letter. Follow every neighbor, even one that looks no closer."),
     .shown_by = only_moves_closer},
    {"greedy-choice", IN_THE_SEARCH,
     N_("It misses a ladder that has to change a letter which already matches the target, and "
        "change it back later. Follow every neighbor, even one that looks further away."),
     .shown_by = never_changes_a_right_letter},
    {"counts-dead-ends", IN_THE_SEARCH,
     N_("One more word that leads nowhere raises its answer, so it counts words that are not on "
        "the ladder. Keep each word's own depth with it, not one counter for the whole search, and "
        "let no path lead back through the first word."),
     .shown_by = counts_a_dead_end, .numbers_only = true},
    {"lost-at-a-dead-end", IN_THE_SEARCH,
     N_("It is right on a plain chain, but wrong when one more word leads nowhere. Follow every "
        "neighbor of a word, and do not let a branch that fails change the answer."),
     .shown_by = is_lost_at_a_dead_end},
    {"trips-on-listed-beginning", IN_THE_SEARCH,
     N_("It goes wrong only when the first word is also in the list. Mark that word before the "
        "search starts, and do not count it as a step."),
     .shown_by = trips_on_listed_beginning},
    {"takes-a-longer-ladder", IN_THE_SEARCH,
     N_("It is right wherever there is only one way to go, but of several ways it may count a "
        "longer one. Search breadth first, queue every neighbor of a word, and fix a word's depth "
        "when it is first reached."),
     .shown_by = errs_only_with_a_choice},

    {"stops-after-one-step", IN_THE_REACH,
     N_("It finds a ladder of one step, but not a plain chain of two. Check that the search goes "
        "on from each neighbor, that it marks only the words that it steps to, and that a deeper "
        "result is handed back."),
     .shown_by = goes_one_step_only},
    {"misses-one-step", IN_THE_REACH,
     N_("It is right on longer chains, but not when the target is one step away. Check what it "
        "does before the first step, and at it."),
     .shown_by = misses_one_step},
    {"depth-cap", IN_THE_REACH,
     N_("It misses a ladder that uses every word of the list, and finds it when the list has words "
        "to spare. Look for a limit or a placeholder that comes from the list's size, or a test "
        "for the target that is made only while some word is unvisited."),
     .shown_by = needs_a_spare_word},
    {"depth-cap", IN_THE_REACH,
     N_("It is right on a plain chain of {number} steps, but on no longer one. Something caps the "
        "depth: a loop's limit, or the value that the best answer starts at. A ladder may use "
        "every word of the list."),
     .shown_by = has_a_depth_cap},
    {"depth-cap", IN_THE_REACH,
     N_("It takes a ladder of {number} steps for no ladder, so its limit or its placeholder is "
        "also a legal answer. Use one that no ladder can reach."),
     .shown_by = misses_only_the_longest},

    {"one-too-many", IN_THE_COUNT,
     N_("Every answer is one too high. Programmers counts steps; LeetCode counts words, both ends "
        "included."),
     .holds = is_one_more, .on_right_answers_too = true, .numbers_only = true},
    {"one-too-few", IN_THE_COUNT,
     N_("Every answer is one too low. Programmers counts steps; LeetCode counts words, both ends "
        "included."),
     .holds = is_one_less, .on_right_answers_too = true, .numbers_only = true},
    {"one-too-many", IN_THE_COUNT,
     N_("Even on a plain chain, its answer is one too high. Check what the count starts at."),
     .shown_by = adds_one},
    {"one-too-few", IN_THE_COUNT,
     N_("Even on a plain chain, its answer is one too low. Check what the count starts at."),
     .shown_by = drops_one},

    {"returns-nothing", WRONG_WITHOUT_A_LADDER,
     N_("When the search ends without reaching the target, nothing is returned. Return {none} "
        "there."),
     .holds = is_nothing, .one_is_enough = true},
    {"returns-minus-one", WRONG_WITHOUT_A_LADDER,
     N_("It returns -1 when no ladder exists. The problem asks for {none}."), .holds = is_minus_one,
     .one_is_enough = true, .numbers_only = true},
    {"unlisted-target", WRONG_WITHOUT_A_LADDER,
     N_("It steps onto the target even when the target is not in the list. The last word must be "
        "listed too."),
     .holds = steps_onto_unlisted_target, .on_right_answers_too = true, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, legal_placeholder,
     .holds = is_constant_and_legal, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, placeholder, .holds = is_constant,
     .numbers_only = true},
    {"returns-leftover-count", WRONG_WITHOUT_A_LADDER,
     N_("When the search runs dry, it returns how far it got. Return the count only on reaching "
        "the target, and {none} otherwise."),
     .holds = counts_what_it_explored, .on_right_answers_too = true, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, legal_placeholder,
     .holds = follows_the_list_size_legally, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, placeholder, .holds = follows_the_list_size,
     .numbers_only = true},
    {"assumes-target-is-reachable", WRONG_WITHOUT_A_LADDER,
     N_("It answers {none} when the target is not in the list, but a listed target may be out of "
        "reach too. Answer {none} whenever the search ends without reaching it."),
     .holds = has_a_listed_target},

    {"undefined-name", CRASHES,
     N_("It uses a name that has no value at that point. Check its spelling, that it is imported "
        "or set first, and that it is visible from this function."),
     .holds = names_what_is_not_there},
    {"ends-without-a-return", CRASHES,
     N_("A function that must return a value ends without one, and in C++ anything may happen "
        "then. Give it a return on every path, or make it void."),
     .holds = runs_off_a_function},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep: on a list this long, a path can pass the language's limit on "
        "nested calls. Search breadth first, with a loop and a queue, or raise the limit with "
        "{raise}."),
     .holds = overflows_a_limit_that_can_be_raised},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep: on a list this long, a path can fill the stack, whose size "
        "the judge sets. Search breadth first, with a loop and a queue."),
     .holds = overflows_on_a_long_path},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep, on a list so short that it must be going in circles: a "
        "higher limit will not help. Check that a word is marked before the search descends into "
        "it."),
     .holds = overflows_the_stack},
    {"crashes-without-a-ladder", CRASHES,
     N_("It fails when no ladder exists, as by taking from an empty queue or taking the minimum of "
        "nothing. Test for that first, and answer {none}."),
     .shown_by = fails_when_cut_off},
    {"crashes-on-unlisted-target", CRASHES,
     N_("It fails when the target is not in the list. Test for that first, and answer {none}."),
     .shown_by = fails_on_unlisted_target},
    {"crashes-on-long-lists", CRASHES,
     N_("It fails on every list of {number} words or more that was tried, and on no shorter one. "
        "Look for an array of a fixed size."),
     .shown_by = fails_on_long_lists},

    {"never-gives-up", HANGS,
     N_("With no ladder it never ends, even when there is no word left to try. Stop when the "
        "search runs dry, and answer {none}."),
     .shown_by = spins_with_nothing_to_search},
    {"never-marks", HANGS,
     N_("With no ladder it goes back and forth between two words for ever. Mark each word that it "
        "reaches, and never queue a marked one."),
     .shown_by = goes_in_circles},
    {"never-marks", HANGS,
     N_("With no ladder it never ends, even when only one word is in reach, so it searches that "
        "word again and again. Mark each word that it reaches, and never queue a marked one."),
     .shown_by = returns_to_its_only_word},

    {"walks-every-path", IS_SLOW, every_path, .shown_by = explodes_near_the_target},
    {"walks-every-path", IS_SLOW, every_path, .holds = is_slow_near_the_target},
    {"no-shared-visited-set", IS_SLOW, no_shared_set, .shown_by = explodes_when_cut_off},
    {"no-shared-visited-set", IS_SLOW, no_shared_set, .holds = is_slow_when_cut_off},
    {"marks-when-taken", IS_SLOW,
     N_("Its time grows exponentially where several equally short ways lead to a word, so it "
        "searches that word once for each way. Search each word only once: in a breadth-first "
        "search, mark it when it joins the queue, not when it leaves."),
     .shown_by = explodes_with_equal_ways},
    {"compares-every-pair", IS_SLOW,
     N_("Its time grows at least with the square of the list's size, as when it compares every "
        "pair of words or looks words up in a list. That is too slow for {number} words. Put the "
        "words in a hash set, and look up each change of one letter."),
     .shown_by = grows_with_the_square},

    {"fails-on-the-second-pair", FAILS_WHEN_REPEATED,
     N_("It is right on this pair alone, but not after another. Read every pair, and clear the "
        "marks and the queue before each search."),
     .holds = came_after_a_pair},
    {"fails-on-the-second-list", FAILS_WHEN_REPEATED,
     N_("It is right on this list alone, but not after another. Read every set, and forget the "
        "words of the one before."),
     .holds = came_after_a_list},
    {0},
};
