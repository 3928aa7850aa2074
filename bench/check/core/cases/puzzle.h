/* One input to a solution, and what a problem's rules make of it. */
#ifndef CASES_PUZZLE_H
#define CASES_PUZZLE_H

#include "check/core/cases/rules.h"

typedef struct {
    const char *name; /* what kind of case it is */
    char *begin, *target;
    vector *words; /* in the order that the solution gets them */
} puzzle;

/* `words` is a list divided by spaces. */
puzzle *puzzle_new(const char *name, const char *begin, const char *target, const char *words);

/* It has its own ends and its own list, but shares the words in that list. `words` may be NULL. */
puzzle *puzzle_of(const char *name, const char *begin, const char *target, const vector *words);
puzzle *puzzle_copy(const puzzle *input);
puzzle *puzzle_on_dictionary(const problem *rules, const char *begin, const char *target);

/* Copies each of its words, so that their letters may be changed. */
puzzle *with_own_words(puzzle *input);

/* The listed words, then the beginning and the target. */
static inline size_t puzzle_word_count(const puzzle *input) {
    return input->words->count + 2;
}

static inline char *puzzle_word(const puzzle *input, size_t number) {
    size_t listed = input->words->count;
    return number < listed    ? input->words->items[number]
           : number == listed ? input->begin
                              : input->target;
}

bool puzzle_lists(const puzzle *input, const char *word);

/* Adds a copy, unless the word is listed already. */
void puzzle_add(puzzle *input, const char *word);

/* Its ends and its words in order: two puzzles are the same if these texts are. */
char *puzzle_text(const puzzle *input);

static inline bool is_on_dictionary(const problem *rules, const puzzle *input) {
    return input->words == rules->dictionary;
}

/* A shortest ladder, or NULL if the rules say that there is none. */
vector *puzzle_ladder(const problem *rules, const puzzle *input);

/* The fewest steps, or NO_LADDER. */
int puzzle_steps(const problem *rules, const puzzle *input);

/* No legal input has more than this in all its shortest ladders, where those are asked for. */
enum { MAX_LADDER_WORDS = 100000 };

/* Each as its words with " -> " between; NULL if they pass that limit. */
vector *puzzle_ladders(const problem *rules, const puzzle *input);

/* Which of the problem's promises it breaks, or NULL. */
const char *why_illegal(const problem *rules, const puzzle *input);

static inline bool is_legal(const problem *rules, const puzzle *input) {
    return !why_illegal(rules, input);
}

#endif
