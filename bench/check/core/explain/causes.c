#include "check/core/explain/experiments.h"
#include "support/translation.h"

static const char placeholder[] =
    N_("When no ladder exists, the answer is a placeholder, such as the initial value of the best "
       "answer. Answer {none} in that case.");
static const char legal_placeholder[] =
    N_("When no ladder exists, the answer is a placeholder, such as the initial value of the best "
       "answer. Here the placeholder is {got}. A real ladder can have that answer too, so testing "
       "for it is not enough. Start from a value that no ladder can have, and answer {none} if "
       "that value is unchanged at the end.");
static const char every_path[] =
    N_("The code keeps trying paths although the target is only a step or two away. A list with "
       "many neighbors has far too many paths to try. Search level by level, visit each word only "
       "once, and stop at the target.");
static const char no_shared_set[] =
    N_("The code is fast when the target is near. But when no ladder exists, it searches the same "
       "few words again and again. Search level by level, with one visited set for the whole "
       "search. Mark a word when you add it to the queue.");
static const char one_neighbor[] =
    N_("From each word, the code follows only one neighbor. So it is lost if that neighbor leads "
       "nowhere, and it takes a long path if that neighbor starts one. Use breadth-first search: "
       "add every neighbor to the queue.");

const cause causes[] = {
    {"any-two-words-are-neighbors", IN_THE_NEIGHBORS,
     N_("The code treats any two words as one letter apart, even `{begin}` and `{target}`. Exactly "
        "one position must differ."),
     .shown_by = joins_any_two_words},
    {"assumes-a-word-length", IN_THE_NEIGHBORS,
     N_("The code works only for words of {number} letters: it does not treat `{begin}` and "
        "`{target}` as one letter apart. Use the actual length of the word."),
     .shown_by = works_for_one_length},
    {"skips-last-letter", IN_THE_NEIGHBORS,
     N_("The code never looks at the last letter, or never changes it: it does not treat `{begin}` "
        "and `{target}` as one letter apart. Check where the loop over the letters ends."),
     .shown_by = ignores_last_letter},
    {"skips-first-letter", IN_THE_NEIGHBORS,
     N_("The code never looks at the first letter, or never changes it: it does not treat "
        "`{begin}` and `{target}` as one letter apart. Check where the loop over the letters "
        "starts."),
     .shown_by = ignores_first_letter},
    {"assumes-a-word-length", IN_THE_NEIGHBORS,
     N_("The code looks only at the first {number} letters: it does not treat `{begin}` and "
        "`{target}` as one letter apart. Use the actual length of the word."),
     .shown_by = ignores_later_letters},
    {"allows-two-changes", IN_THE_NEIGHBORS,
     N_("The code treats `{begin}` and `{target}` as one letter apart, but they differ in two "
        "letters. Exactly one position must differ."),
     .shown_by = allows_two_changes},
    {"ignores-letter-order", IN_THE_NEIGHBORS,
     N_("The code treats `{begin}` and `{target}` as one letter apart. So it compares which "
        "letters occur, and ignores their positions. Compare the words position by position."),
     .shown_by = ignores_letter_order},
    {"false-neighbors", IN_THE_NEIGHBORS,
     N_("The code treats `{begin}` and `{target}` as one letter apart. Compare the words position "
        "by position: exactly one position must differ."),
     .shown_by = joins_a_false_pair},
    {"alphabet-stops-before-z", IN_THE_NEIGHBORS,
     N_("The code misses a ladder in which a step must put in the letter z. Check that the loop "
        "over the alphabet includes z."),
     .shown_by = never_puts_in_z, .ruled_out_by = needs_a_missed_letter},
    {"missed-neighbors", IN_THE_NEIGHBORS,
     N_("The code misses a ladder in which a step must put in one of these letters: {letters}. It "
        "finds the same ladder with any other letter. Check the list of letters that it tries."),
     .shown_by = never_puts_in_a_letter, .ruled_out_by = needs_a_missed_letter},
    {"missed-neighbors", IN_THE_NEIGHBORS,
     N_("The code never steps from `{begin}` to `{target}`, although it takes other steps like "
        "this one. Check how it compares these two words, and how it marks them as visited."),
     .shown_by = misses_a_true_pair},
    {"ignores-letter-order", IN_THE_NEIGHBORS,
     N_("The code is wrong on this chain of words. It is right on the same chain when no word has "
        "a repeated letter. So it compares which letters occur, and ignores their positions. "
        "Compare the words position by position."),
     .shown_by = trips_on_repeated_letters},

    {"compares-strings-by-identity", WRONG_EVERYWHERE,
     N_("The code finds a ladder only when equal words are the same object in memory, so it "
        "compares strings with == or !=. Compare their letters instead: use equals() in Java, or "
        "strcmp() in C."),
     .shown_by = needs_shared_strings},
    {"never-returns-the-answer", WRONG_EVERYWHERE,
     N_("The code returns nothing, even when a ladder exists. Check that the answer is returned "
        "and not only printed, and that each calling function returns it too. Also check that the "
        "search reaches that return statement."),
     .holds = is_nothing_for_any_ladder, .on_right_answers_too = true, .must_return = true},
    {"never-returns-the-answer", WRONG_EVERYWHERE,
     N_("The code gives no answer, even when a ladder exists. Check that the function is written, "
        "and that it gives its answer in the way and the form that the assignment asks for."),
     .holds = is_nothing_for_any_ladder, .on_right_answers_too = true},
    {"depth-never-grows", WRONG_EVERYWHERE,
     N_("The code finds out whether a ladder exists, but answers {got} for a ladder of any length. "
        "Set each word's depth to the depth of the previous word plus one."),
     .holds = is_one_number_for_any_ladder, .on_right_answers_too = true, .numbers_only = true},
    {"depth-never-grows", WRONG_EVERYWHERE,
     N_("The code does reach the target, because it stops sooner when the target is near. But its "
        "answer is always {got}. Set each word's depth to the depth of the previous word plus one, "
        "and return the target's depth through every call."),
     .holds = is_none_or_the_first_answer, .on_right_answers_too = true,
     .shown_by = stops_sooner_when_near, .numbers_only = true},
    {"never-finds-a-ladder", WRONG_EVERYWHERE,
     N_("The code's answer never depends on the ladder. Print each word that it visits, with its "
        "depth. Then see which part fails: finding a neighbor, adding one to the depth, noticing "
        "the target, or passing on the result."),
     .holds = is_none_or_the_first_answer, .on_right_answers_too = true},

    {"miscounts-the-ladder", IN_THE_FORM,
     N_("The program prints a right ladder, but the count beside it is wrong or missing. Work out "
        "the count from the ladder that is printed, and check whether it includes the two ends."),
     .shown_by = miscounts_a_chain, .is_general = true},
    {"ladder-is-not-a-list", IN_THE_FORM,
     N_("The answer holds an iterator instead of a list of words. For example, reversed() and "
        "map() give iterators. Make a list of each with list()."),
     .shown_by = gives_an_iterator, .is_general = true},
    {"ladder-is-reversed", IN_THE_FORM,
     N_("The code finds the ladder, but gives its words in the wrong direction. Following the "
        "parents from the target gives them from last to first. Reverse the ladder."),
     .shown_by = gives_it_backwards, .is_general = true},
    {"ladder-lacks-an-end", IN_THE_FORM,
     N_("The code finds the ladder, but leaves out its first or its last word. A ladder starts "
        "with the begin word and ends with the target."),
     .shown_by = leaves_out_an_end, .is_general = true},

    {"needs-a-sorted-list", IN_THE_SEARCH,
     N_("The code is right on the same words when they are in alphabetical order. The problem does "
        "not promise that order. Sort the list first, or put its words in a set."),
     .shown_by = needs_a_sorted_list},
    {"lost-at-a-dead-end", IN_THE_SEARCH, one_neighbor, .wrong_algorithm = follows_one_neighbor,
     .shown_by = stops_at_a_dead_end},
    {"keeps-last-ladder", IN_THE_SEARCH,
     N_("Each ladder that the code finds overwrites the previous one, so the last ladder is the "
        "answer. Keep the shortest one."),
     .holds = does_not_stop_early, .wrong_algorithm = keeps_last_ladder},
    {"keeps-first-ladder", IN_THE_SEARCH,
     N_("The code searches depth first, so a long path can reach the target before a short one. "
        "The short path is then never counted: either the search stops, or words that stay marked "
        "as visited block it. Use breadth-first search, with a queue: it reaches each word by a "
        "shortest path first."),
     .wrong_algorithm = keeps_first_ladder},
    {"marks-never-released", IN_THE_SEARCH,
     N_("The depth-first search never unmarks a visited word, so a long path blocks a shorter one. "
        "Use breadth-first search. Unmarking each word when you backtrack is right too, but far "
        "slower."),
     .wrong_algorithm = never_releases_marks},
    {"keeps-last-and-marks-never-released", IN_THE_SEARCH,
     N_("Each ladder that the code finds overwrites the previous one. Also, the depth-first search "
        "never unmarks a visited word. Use breadth-first search. Or keep the shortest ladder and "
        "unmark each word when you backtrack, which is far slower."),
     .wrong_algorithm = keeps_last_and_never_releases},
    {"dead-end-wins-minimum", IN_THE_SEARCH,
     N_("A dead end returns 0, and that 0 is then chosen as the minimum. Ignore the branches that "
        "fail when you take the minimum."),
     .wrong_algorithm = lets_dead_end_win, .numbers_only = true},
    {"counts-words-not-levels", IN_THE_SEARCH,
     N_("The code counts the words that it takes from the queue, instead of the levels. Put each "
        "word in the queue together with its depth, or add one only after each level."),
     .wrong_algorithm = counts_words_taken, .numbers_only = true},
    {"stack-counts-words", IN_THE_SEARCH,
     N_("The code takes the newest word first, like a stack. It also counts the words that it "
        "takes, instead of the steps. Take the oldest word first, and store each word's depth with "
        "the word."),
     .wrong_algorithm = counts_words_popped, .numbers_only = true},
    {"rereads-queue-size", IN_THE_SEARCH,
     N_("The loop over one level reads the queue's size again while the queue is changing. Store "
        "the size in a variable before the loop."),
     .wrong_algorithm = rereads_queue_size, .numbers_only = true},
    {"alternates-words-not-levels", IN_THE_SEARCH,
     N_("The search from both ends changes sides after each word. So the first place where the "
        "sides meet may not give the shortest ladder. Finish a whole level before changing sides."),
     .wrong_algorithm = alternates_words},
    {"removes-while-iterating", IN_THE_SEARCH,
     N_("The code removes words from the list while it loops over that list. So the loop skips the "
        "word after each removed word. Loop over a copy, or keep the visited words in a set."),
     .wrong_algorithm = removes_while_iterating},
    {"removes-while-iterating", IN_THE_SEARCH,
     N_("The code overlooks a word that comes right after a neighbor in the list. It is right when "
        "other words stand between them. That happens when a loop removes words from the list that "
        "it loops over. Loop over a copy, or keep the visited words in a set."),
     .shown_by = skips_after_a_neighbor},
    {"overwrites-depth", IN_THE_SEARCH,
     N_("A word that is waiting in the queue is reached again by a longer path, and its depth is "
        "overwritten. Mark a word as visited when you add it to the queue, not when you remove "
        "it."),
     .wrong_algorithm = overwrites_depth},
    {"greedy-choice", IN_THE_SEARCH,
     N_("The code steps to the one neighbor that looks best, and never tries the others. Use "
        "breadth-first search: add every neighbor to the queue."),
     .wrong_algorithm = chooses_greedily},
    {"lost-at-a-dead-end", IN_THE_SEARCH, one_neighbor, .wrong_algorithm = follows_one_neighbor},
    {"overwrites-the-next-level", IN_THE_SEARCH,
     N_("The next level holds only the neighbors of the last word of this level. Create the next "
        "level's list before the loop over the words, not inside it."),
     .wrong_algorithm = keeps_last_neighbors},
    {"overwrites-the-next-level", IN_THE_SEARCH,
     N_("The next level holds only the neighbors of the last word of this level. Create the next "
        "level's list before the loop over the words, not inside it. Also, the code removes words "
        "from the list while it loops over that list, so it skips the word after each removed "
        "word. Loop over a copy."),
     .wrong_algorithm = keeps_last_neighbors_and_skips},
    {"keeps-last-branch", IN_THE_SEARCH,
     N_("The result of each branch overwrites the previous result, even if the branch is longer or "
        "leads nowhere. Keep the smallest result, and ignore the branches that fail. Or use "
        "breadth-first search."),
     .wrong_algorithm = keeps_last_branch},
    {"keeps-last-branch", IN_THE_SEARCH,
     N_("The result of each branch overwrites the previous result, even if the branch is longer or "
        "leads nowhere. Also, the depth-first search never unmarks a visited word, so a long path "
        "blocks a shorter one. Use breadth-first search. Or keep the smallest result, always "
        "ignore the branches that fail, and unmark each word when you backtrack, which is far "
        "slower."),
     .wrong_algorithm = keeps_last_branch_and_never_releases},
    {"skips-a-listed-word", IN_THE_SEARCH,
     N_("The code misses a ladder that needs the first word of the list. It finds the ladder when "
        "that word comes later in the list. Check where the loop over the list starts, and whether "
        "index 0 is treated as \"not found\"."),
     .shown_by = skips_first_word, .ruled_out_by = needs_the_first_word},
    {"skips-a-listed-word", IN_THE_SEARCH,
     N_("The code misses a ladder that needs the last word of the list. It finds the ladder when "
        "that word comes earlier in the list. Check where the loop over the list ends."),
     .shown_by = skips_last_word, .ruled_out_by = needs_the_last_word},
    {"misled-by-other-words", IN_THE_SEARCH,
     N_("The code's answer changes when words that have no neighbors are moved within the list. "
        "Check that no counter keeps its value from one word to the next. Also check that the "
        "target is recognized by its letters, not by its position in the list."),
     .shown_by = is_misled_by_a_stranger},
    {"needs-the-list-in-order", IN_THE_SEARCH,
     N_("The code is right when the list has the ladder's words in order, but not when they are "
        "reversed. For each word, search the whole list for neighbors."),
     .shown_by = needs_the_list_in_order, .ruled_out_by = is_long_and_out_of_order},
    {"greedy-choice", IN_THE_SEARCH,
     N_("The code is right when each step puts in a letter of the target, but not when the ladder "
        "needs some other letter on the way. Follow every neighbor, even one that looks no closer "
        "to the target."),
     .shown_by = only_moves_closer, .ruled_out_by = needs_a_detour},
    {"greedy-choice", IN_THE_SEARCH,
     N_("The code misses a ladder in which a letter that already matches the target must change, "
        "and later change back. Follow every neighbor, even one that looks further from the "
        "target."),
     .shown_by = never_changes_a_right_letter},
    {"revisits-the-begin-word", IN_THE_SEARCH,
     N_("This input is a simple chain, and one more neighbor of the begin word. The code's path "
        "goes to that neighbor, and then back through the begin word. Mark the begin word as "
        "visited before the search starts. If the search is depth first, also check that a long "
        "path cannot block a shorter one."),
     .shown_by = goes_back_through_the_beginning, .numbers_only = true},
    {"counts-dead-ends", IN_THE_SEARCH,
     N_("This input is a simple chain and one word that leads nowhere. That word makes the answer "
        "larger, so the code counts words that are not on the ladder. Store a depth with each "
        "word, instead of one counter for the whole search. Also, do not let a path go back "
        "through the first word."),
     .shown_by = counts_a_dead_end, .numbers_only = true},
    {"lost-at-a-dead-end", IN_THE_SEARCH,
     N_("The code is right on a simple chain of words, but wrong on this one, which has a word "
        "that leads nowhere. When there are two ladders, it can also take the longer one. Follow "
        "every neighbor of a word, ignore the branches that fail, and keep the shortest ladder. "
        "Breadth-first search does all three."),
     .shown_by = is_lost_and_takes_the_long_way},
    {"lost-at-a-dead-end", IN_THE_SEARCH,
     N_("The code is right on a simple chain of words, but wrong on this one, which has a word "
        "that leads nowhere. Follow every neighbor of a word, and do not let a branch that fails "
        "change the answer."),
     .shown_by = is_lost_at_a_dead_end},
    {"trips-on-listed-beginning", IN_THE_SEARCH,
     N_("The code is wrong only when the begin word is also in the list. Mark that word as visited "
        "before the search starts, and do not count it as a step."),
     .shown_by = trips_on_listed_beginning},
    {"takes-a-longer-ladder", IN_THE_SEARCH,
     N_("The code is right when there is only one path. When there are several, it may count a "
        "longer one. Find where a word gets its depth, its parent or its visited mark. A shortest "
        "path must get there first, so no part of the code may go on to the next level before it "
        "has finished this one."),
     .shown_by = errs_only_with_a_choice},

    {"keeps-longer-ladders", IN_THE_SET,
     N_("The code gives a longer ladder beside the shortest ones. Stop after the level in which "
        "the target is found, and step only from one level to the next."),
     .shown_by = adds_longer_ladders, .is_general = true},
    {"repeats-a-ladder", IN_THE_SET,
     N_("The code gives the same ladder more than once. Expand each word only once, and record "
        "each step between two words only once."),
     .shown_by = repeats_ladders, .is_general = true},
    {"loses-equal-ladders", IN_THE_SET,
     N_("When two shortest ladders share only their ends, the code gives just one. Do not stop at "
        "the first ladder. Finish the level, and keep every parent that a word has in the level "
        "before it."),
     .shown_by = gives_one_ladder_only},
    {"loses-equal-ladders", IN_THE_SET,
     N_("When two shortest ladders pass through the same word, the code gives just one. A word can "
        "have several parents. Keep every parent from the level before it, and mark the words as "
        "visited only when their level is finished."),
     .shown_by = keeps_one_parent},
    {"loses-equal-ladders", IN_THE_SET,
     N_("The ladders that the code gives are right, but it leaves out others that are equally "
        "short. Check that no ladder is dropped because another one has already visited one of its "
        "words."),
     .shown_by = leaves_out_ladders, .is_general = true},

    {"stops-after-one-step", IN_THE_REACH,
     N_("The code finds a ladder of one step, but not a simple chain of two steps. Check that the "
        "search continues from each neighbor, and that it marks only the words that it steps to. "
        "Also check that the result of a deeper call is returned."),
     .shown_by = goes_one_step_only, .ruled_out_by = has_more_steps},
    {"misses-one-step", IN_THE_REACH,
     N_("The code is right on longer chains of words, but not when the target is one step away. "
        "Check what it does before and during the first step."),
     .shown_by = misses_one_step, .ruled_out_by = has_as_many_steps},
    {"depth-cap", IN_THE_REACH,
     N_("The code misses a ladder that uses every word of the list. It finds the ladder when the "
        "list has extra words. Look for a limit or a placeholder that comes from the list's size. "
        "Or look for a test for the target that runs only while some word is unvisited."),
     .shown_by = needs_a_spare_word, .ruled_out_by = uses_every_word},
    {"depth-cap", IN_THE_REACH,
     N_("The code is right on a simple chain of {number} steps, but not on any longer chain. "
        "Something limits the depth: the bound of a loop, or the initial value of the best answer. "
        "A ladder may use every word of the list."),
     .shown_by = has_a_depth_cap, .ruled_out_by = has_more_steps},
    {"depth-cap", IN_THE_REACH,
     N_("With words of this length, the code is right on a simple chain of {number} steps, but not "
        "on a longer chain. With longer words it gets further. So the length of a word limits the "
        "depth. But a ladder may use every word of the list."),
     .shown_by = is_capped_by_word_length, .ruled_out_by = has_more_steps_at_that_length},
    {"depth-cap", IN_THE_REACH,
     N_("The code treats a ladder of {number} steps as no ladder. So its limit or its placeholder "
        "is also a possible answer. Use a value that no ladder can reach."),
     .shown_by = misses_only_the_longest, .ruled_out_by = has_as_many_steps},

    {"one-too-many", IN_THE_COUNT,
     N_("Every answer is one too high. The problem asks for {unit}. Check the initial value of the "
        "counter, and what is done to it at the end."),
     .holds = is_one_more, .on_right_answers_too = true, .numbers_only = true},
    {"one-too-few", IN_THE_COUNT,
     N_("Every answer is one too low. The problem asks for {unit}. Check the initial value of the "
        "counter, and what is done to it at the end."),
     .holds = is_one_less, .on_right_answers_too = true, .numbers_only = true},
    {"one-too-many", IN_THE_COUNT,
     N_("The answer is one too high, even on a simple chain of words. Check the initial value of "
        "the counter."),
     .shown_by = adds_one},
    {"one-too-few", IN_THE_COUNT,
     N_("The answer is one too low, even on a simple chain of words. Check the initial value of "
        "the counter."),
     .shown_by = drops_one},

    {"returns-nothing", WRONG_WITHOUT_A_LADDER,
     N_("When the search ends without reaching the target, nothing is returned. Return {none} "
        "there."),
     .holds = is_nothing, .one_is_enough = true, .must_return = true},
    {"returns-nothing", WRONG_WITHOUT_A_LADDER,
     N_("When the search ends without reaching the target, the code gives no answer. Answer {none} "
        "there, in the way that the assignment asks for."),
     .holds = is_nothing, .one_is_enough = true},
    {"returns-minus-one", WRONG_WITHOUT_A_LADDER,
     N_("The code answers -1 when no ladder exists. The problem asks for {none}."),
     .holds = is_minus_one, .one_is_enough = true, .numbers_only = true},
    {"unlisted-target", WRONG_WITHOUT_A_LADDER,
     N_("The code steps to the target even when the target is not in the list. The last word of a "
        "ladder must be in the list too."),
     .holds = steps_onto_unlisted_target, .on_right_answers_too = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, legal_placeholder,
     .holds = is_constant_and_legal, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, placeholder, .holds = is_constant,
     .numbers_only = true},
    {"returns-leftover-count", WRONG_WITHOUT_A_LADDER,
     N_("When the search has no words left to try, the code answers how far it got. Give the count "
        "only when the target is reached, and {none} otherwise."),
     .holds = counts_what_it_explored, .on_right_answers_too = true, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, legal_placeholder,
     .holds = follows_the_list_size_legally, .numbers_only = true},
    {"returns-starting-best", WRONG_WITHOUT_A_LADDER, placeholder, .holds = follows_the_list_size,
     .numbers_only = true},
    {"wrong-value-for-no-ladder", WRONG_WITHOUT_A_LADDER,
     N_("When the target is not in the list, the code answers {got}. It must answer {none} there, "
        "as it does for any other input without a ladder."),
     .holds = is_one_wrong_value_if_unlisted, .on_right_answers_too = true},
    {"wrong-value-for-no-ladder", WRONG_WITHOUT_A_LADDER,
     N_("The code can answer {got} when no ladder exists. It must answer {none} whenever it finds "
        "no ladder."),
     .holds = is_one_wrong_value},
    {"assumes-target-is-reachable", WRONG_WITHOUT_A_LADDER,
     N_("The code answers {none} when the target is not in the list. But a target that is in the "
        "list may be unreachable too. Answer {none} whenever the search ends without reaching the "
        "target."),
     .holds = has_a_listed_target},

    {"undefined-name", CRASHES,
     N_("The code uses a name that has no value at that point. Check that the name is spelled "
        "correctly, that it is imported or assigned first, and that it is visible from this "
        "function."),
     .holds = names_what_is_not_there},
    {"ends-without-a-return", CRASHES,
     N_("A function that must return a value ends without returning one. In C++ that is undefined "
        "behavior: anything may happen. Add a return statement on every path, or make the function "
        "void."),
     .holds = runs_off_a_function},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep. On a list this long, a path can exceed the language's limit "
        "on nested calls. Use breadth-first search, with a loop and a queue, or raise the limit "
        "with {raise}."),
     .holds = overflows_a_limit_that_can_be_raised},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep. On a list this long, a path can overflow the stack, and the "
        "judge sets the stack's size. Use breadth-first search, with a loop and a queue."),
     .holds = overflows_on_a_long_path},
    {"recursion-too-deep", CRASHES,
     N_("The recursion goes too deep. This list is so short that the search must be going in "
        "circles, so a higher limit will not help. Check that each word is marked as visited "
        "before the recursive call on it."),
     .holds = overflows_the_stack},
    {"crashes-without-a-ladder", CRASHES,
     N_("The code is right on a simple chain of words, but it can crash when no ladder exists, for "
        "example by taking from an empty queue or taking the minimum of an empty list. Test for "
        "that case first, and answer {none}."),
     .shown_by = fails_when_cut_off},
    {"crashes-on-unlisted-target", CRASHES,
     N_("The code crashes when the target is not in the list. Test for that case first, and answer "
        "{none}."),
     .shown_by = fails_on_unlisted_target, .ruled_out_by = has_an_unlisted_target},
    {"crashes-on-long-lists", CRASHES,
     N_("The code crashes on every tested list of {number} words or more, and on no shorter list. "
        "Look for an array of a fixed size."),
     .shown_by = fails_on_long_lists},

    {"never-gives-up", HANGS,
     N_("When the target is in the list but cannot be reached, the code can run forever, even with "
        "no word left to try. Stop when no words are left, and answer {none}."),
     .shown_by = spins_with_nothing_to_search},
    {"never-marks", HANGS,
     N_("When the target is in the list but cannot be reached, the code can go back and forth "
        "between two words forever. Mark each word that it reaches as visited, and never add a "
        "visited word to the queue."),
     .shown_by = goes_in_circles},
    {"never-marks", HANGS,
     N_("When the target is in the list but cannot be reached, the code can run forever, even when "
        "only one word can be reached. So it searches that word again and again. Mark each word "
        "that it reaches as visited, and never add a visited word to the queue."),
     .shown_by = returns_to_its_only_word},

    {"walks-every-path", IS_SLOW, every_path, .shown_by = explodes_near_the_target},
    {"walks-every-path", IS_SLOW, every_path, .holds = is_slow_near_the_target},
    {"no-shared-visited-set", IS_SLOW, no_shared_set, .shown_by = explodes_when_cut_off},
    {"no-shared-visited-set", IS_SLOW, no_shared_set, .holds = is_slow_when_cut_off},
    {"marks-when-taken", IS_SLOW,
     N_("The running time grows exponentially when several equally short paths lead to a word. So "
        "the code searches that word once for each path. Search each word only once: in "
        "breadth-first search, mark a word as visited when you add it to the queue, not when you "
        "remove it."),
     .shown_by = explodes_with_equal_ways},
    {"follows-paths-to-nowhere", IS_SLOW,
     N_("The running time grows exponentially when many equally short paths lead nowhere, although "
        "there is only one ladder. So the code follows or stores each of those paths. Visit each "
        "word only once, and record its parents. Then build the ladders by following the parents "
        "back from the end of the search: that never leads to a dead end."),
     .shown_by = explodes_on_dead_ends},
    {"compares-every-pair", IS_SLOW,
     N_("The running time grows at least with the square of the list's size. This happens, for "
        "example, when code compares every pair of words, or looks words up in a list. That is too "
        "slow for {number} words. Put the words in a hash set, and look up each change of one "
        "letter."),
     .shown_by = grows_with_the_square},
    {"too-much-work-per-word", IS_SLOW,
     N_("The running time grows only as fast as the list's size, but each word takes too long. "
        "Trying every change of one letter once should be all the work for a word. Check that a "
        "changed word is looked up in the list before anything else is done with it, such as "
        "adding it to the queue."),
     .shown_by = is_slow_for_each_word},

    {"fails-on-the-second-pair", FAILS_WHEN_REPEATED,
     N_("The program is right on this pair alone, but not after another pair. Read every pair, and "
        "clear the visited marks and the queue before each search."),
     .holds = came_after_a_pair},
    {"fails-on-the-second-list", FAILS_WHEN_REPEATED,
     N_("The program is right on this list alone, but not after another list. Read every set of "
        "input, and clear the words of the previous list."),
     .holds = came_after_a_list},
    {0},
};
