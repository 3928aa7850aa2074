/* The evidence for each cause. An experiment changes one thing between an input that the solution
 * gets right and one that it gets wrong. */
#ifndef EXPLAIN_EXPERIMENTS_H
#define EXPLAIN_EXPERIMENTS_H

#include "check/core/explain/causes.h"

/* neighbors.c */
cause_test joins_any_two_words, works_for_one_length, ignores_last_letter, ignores_first_letter,
    ignores_later_letters, allows_two_changes, ignores_letter_order, joins_a_false_pair,
    misses_a_true_pair, never_puts_in_z, never_puts_in_a_letter;

/* Does it tell the neighbors among these few words as it should? False if that cannot be told. */
bool knows_the_neighbors(laboratory *lab, const puzzle *input);

/* searches.c */
cause_test needs_shared_strings, stops_sooner_when_near, needs_a_sorted_list,
    skips_after_a_neighbor, skips_first_word, skips_last_word, needs_the_list_in_order,
    is_misled_by_a_stranger, trips_on_repeated_letters, only_moves_closer,
    never_changes_a_right_letter, goes_back_through_the_beginning, counts_a_dead_end,
    is_lost_at_a_dead_end, is_lost_and_takes_the_long_way, trips_on_listed_beginning,
    errs_only_with_a_choice, adds_one, drops_one;

/* What it adds to its answer for every plain chain: -1, 0 or 1. */
int measure_offset(laboratory *lab);

/* reach.c */
cause_test goes_one_step_only, misses_one_step, needs_a_spare_word, misses_only_the_longest,
    has_a_depth_cap, is_capped_by_word_length;

/* ladders.c */
cause_test miscounts_a_chain, gives_it_backwards, leaves_out_an_end, gives_an_iterator,
    gives_one_ladder_only, keeps_one_parent, leaves_out_ladders, repeats_ladders,
    adds_longer_ladders;

/* stops.c */
cause_test stops_at_a_dead_end, fails_when_cut_off, fails_on_unlisted_target, fails_on_long_lists,
    spins_with_nothing_to_search, goes_in_circles, returns_to_its_only_word;

/* objections.c */
objection_test has_more_steps, has_as_many_steps, has_more_steps_at_that_length, uses_every_word,
    needs_the_first_word, needs_the_last_word, needs_a_detour, is_long_and_out_of_order,
    needs_a_missed_letter, has_an_unlisted_target;

/* growth.c */
cause_test explodes_near_the_target, explodes_when_cut_off, explodes_with_equal_ways,
    explodes_on_dead_ends, grows_with_the_square, is_slow_for_each_word;

/* patterns.c: what the answers to the case set have in common. */
observation_test is_none_or_the_first_answer, is_one_number_for_any_ladder, is_nothing,
    is_nothing_for_any_ladder, is_minus_one, is_constant, is_constant_and_legal,
    follows_the_list_size, follows_the_list_size_legally, steps_onto_unlisted_target,
    counts_what_it_explored, has_a_listed_target, is_one_more, is_one_less, is_one_wrong_value,
    is_one_wrong_value_if_unlisted, does_not_stop_early, names_what_is_not_there,
    runs_off_a_function, overflows_the_stack, overflows_on_a_long_path,
    overflows_a_limit_that_can_be_raised, is_slow_near_the_target, is_slow_when_cut_off,
    came_after_a_pair, came_after_a_list;

#endif
