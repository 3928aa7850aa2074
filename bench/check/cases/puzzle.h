/* One input to a solution, and the judges whose rules decide which inputs are legal. */
#ifndef CASES_PUZZLE_H
#define CASES_PUZZLE_H

#include "check/cases/reference.h"

typedef struct {
    const char *name;
    const char *function; /* that a solution defines */
    size_t min_words, max_words, min_length, max_length;
    int ends; /* added to the steps of a ladder: 1 where the answer counts words */
} judge;

extern const judge programmers, leetcode;

/* NULL if there is none of that name. */
const judge *judge_named(const char *name);

typedef struct {
    const char *name; /* what kind of case it is */
    char *begin, *target;
    GPtrArray *words; /* in the order that the solution gets them */
} puzzle;

/* `words` is a list divided by spaces. */
puzzle *puzzle_new(const char *name, const char *begin, const char *target, const char *words);
puzzle *puzzle_of(const char *name, const char *begin, const char *target, const GPtrArray *words);
void puzzle_free(puzzle *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(puzzle, puzzle_free)

/* The listed words, then the beginning and the target. */
static inline size_t puzzle_word_count(const puzzle *input) {
    return input->words->len + 2;
}

static inline char *puzzle_word(puzzle *input, size_t number) {
    size_t listed = input->words->len;
    return number < listed    ? input->words->pdata[number]
           : number == listed ? input->begin
                              : input->target;
}

bool puzzle_lists(const puzzle *input, const char *word);

/* Adds a copy, unless the word is listed already. */
void puzzle_add(puzzle *input, const char *word);

/* The caller frees it. */
char *puzzle_words(const puzzle *input, const char *separator);

/* The fewest steps, or NO_LADDER. */
int puzzle_steps(const puzzle *input);

bool is_legal(const judge *rules, const puzzle *input);

/* What a solution must return for a ladder of that many steps, or for NO_LADDER. */
static inline int answer_for(const judge *rules, int steps) {
    return steps == NO_LADDER ? 0 : steps + rules->ends;
}

#endif
