/* One input to a solution, and what a problem's rules make of it. */
#ifndef CASES_PUZZLE_H
#define CASES_PUZZLE_H

#include "check/problem/problem.h"

typedef struct {
    const char *name; /* what kind of case it is */
    char *begin, *target;
    GPtrArray *words; /* in the order that the solution gets them */
} puzzle;

/* `words` is a list divided by spaces. */
puzzle *puzzle_new(const char *name, const char *begin, const char *target, const char *words);
puzzle *puzzle_of(const char *name, const char *begin, const char *target, const GPtrArray *words);
puzzle *puzzle_on_dictionary(const problem *rules, const char *begin, const char *target);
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

static inline bool is_on_dictionary(const problem *rules, const puzzle *input) {
    return input->words == rules->dictionary;
}

/* A shortest ladder, or NULL if the rules say that there is none. The caller frees it. */
char **puzzle_ladder(const problem *rules, const puzzle *input);

/* The fewest steps, or NO_LADDER. */
int puzzle_steps(const problem *rules, const puzzle *input);

/* No legal input has more than this in all its shortest ladders, where those are asked for. */
enum { MAX_LADDER_WORDS = 100000 };

/* Each as its words with " -> " between; NULL if they pass that limit. The caller frees it. */
GPtrArray *puzzle_ladders(const problem *rules, const puzzle *input);

/* Which of the problem's promises it breaks, or NULL. */
const char *why_illegal(const problem *rules, const puzzle *input);

static inline bool is_legal(const problem *rules, const puzzle *input) {
    return !why_illegal(rules, input);
}

#endif
