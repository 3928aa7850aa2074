/* Writing a puzzle in another alphabet. */
#ifndef CASES_SPELLING_H
#define CASES_SPELLING_H

#include "check/core/cases/puzzle.h"

/* A copy with `letter` at that position, or without that position if `letter` is empty. */
char *with_letter(const char *word, size_t position, const char *letter);

/* A copy of a word in a to z, with the alphabet's letters in their place. */
char *fitted_word(const char *word, const char *alphabet);

/* The same for a puzzle, with the alphabet's first letter as padding before and after each word.
 * Words that become equal are listed once. */
puzzle *fitted(const puzzle *input, const char *alphabet, size_t before, size_t after);

/* A copy with the same graph. At that position, the beginning has the alphabet's first letter, the
 * next word that differs has its second, and so on. If the alphabet runs out, the rest have "?". */
puzzle *renamed_at(const puzzle *input, size_t position, const char *alphabet);

/* Sorts its list by the codes of the letters, as strcmp does, and returns it. */
puzzle *in_order(puzzle *input);

/* The same, if the problem promises that order. */
static inline puzzle *in_promised_order(const problem *rules, puzzle *input) {
    return rules->is_sorted ? in_order(input) : input;
}

#endif
