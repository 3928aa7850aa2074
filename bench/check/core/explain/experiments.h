/* The evidence for each cause. An experiment changes one thing between an input that the solution
 * gets right and one that it gets wrong. */
#ifndef EXPLAIN_EXPERIMENTS_H
#define EXPLAIN_EXPERIMENTS_H

#include "check/core/explain/causes.h"

/* neighbors.c */
cause_test joins_any_two_words, works_for_one_length, ignores_last_letter, ignores_first_letter,
    ignores_later_letters, allows_two_changes, ignores_letter_order, joins_a_false_pair,
    misses_a_true_pair;

/* Does it tell the neighbors among these few words as it should? False if that cannot be told. */
bool knows_the_neighbors(laboratory *lab, const puzzle *input);

/* searches.c */
cause_test needs_shared_strings, stops_sooner_when_near, skips_first_word, skips_last_word,
    needs_the_list_in_order, is_misled_by_a_stranger, goes_one_step_only, trips_on_repeated_letters,
    only_moves_closer, never_changes_a_right_letter, counts_a_dead_end, is_lost_at_a_dead_end,
    trips_on_listed_beginning, errs_only_with_a_choice, misses_one_step, misses_only_the_longest,
    has_a_depth_cap, needs_a_spare_word, adds_one, drops_one, fails_when_cut_off,
    fails_on_unlisted_target, fails_on_long_lists, spins_with_nothing_to_search, goes_in_circles,
    returns_to_its_only_word;

/* What it adds to its answer for every plain chain: -1, 0 or 1. */
int measure_offset(laboratory *lab);

/* growth.c */
cause_test explodes_near_the_target, explodes_when_cut_off, explodes_with_equal_ways,
    grows_with_the_square;

/* patterns.c: what the answers to the case set have in common. */
observation_test is_none_or_the_first_answer, is_one_number_for_any_ladder, is_nothing,
    is_nothing_for_any_ladder, is_minus_one, is_constant, is_constant_and_legal,
    follows_the_list_size, follows_the_list_size_legally, steps_onto_unlisted_target,
    counts_what_it_explored, has_a_listed_target, is_one_more, is_one_less, never_steps_to_z,
    does_not_stop_early, names_what_is_not_there, runs_off_a_function, overflows_the_stack,
    overflows_on_a_long_path, overflows_a_limit_that_can_be_raised, is_slow_near_the_target,
    is_slow_when_cut_off, came_after_a_pair, came_after_a_list;

#endif
