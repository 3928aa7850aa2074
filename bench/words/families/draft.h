/* A list as a family draws it up. This side of the families needs only the library, so that the
 * playground can run it too. A family, a size, a length and a seed name one list, on any machine.
 */
#ifndef FAMILIES_DRAFT_H
#define FAMILIES_DRAFT_H

#include "support/random.h"
#include "wordladder.h"

typedef struct {
    const char **words;
    size_t count;
} word_pool;

typedef struct {
    size_t length;
    size_t branching;        /* for tree and random; 0 is the family's own */
    word_pool all;           /* distinct, in NFC and lower case */
    char *letters;           /* of the words that add_word made */
    const char *(*pairs)[2]; /* distinct, between listed words; the first is the suggested one */
    size_t pair_count;
    size_t *slots, slot_count; /* a hash set of the pairs: each holds a pair's place + 1, or 0 */
    wl_dictionary *source;     /* that its family sampled, or NULL */
} draft;

typedef struct {
    const char *name, *summary;
    size_t length;                     /* the default */
    size_t (*capacity)(size_t length); /* the most words of that length that it can make */
    void (*make)(draft *list, size_t size, size_t queries, rng *random);
    wl_dictionary *(*source)(size_t length); /* instead of `make`: the list that it samples */
} family;

extern const family random_family, chain_family, clique_family, layers_family, unreachable_family,
    tree_family, english_family;

enum { TREE_BRANCHING = 2 };

/* Of a full tree, or WL_MAX_WORDS + 1 if there would be more. */
size_t words_in_tree(size_t branching, size_t depth);

/* The depth of the largest full tree that has at most `size` words, but at least 1. */
size_t deepest_tree(size_t branching, size_t size);

/* Can a random list have that many neighbors a word, to within a tenth? */
bool random_can_branch(size_t size, size_t length, size_t branching);

/* With room for that many words and queries. */
draft draft_new(size_t size, size_t length, size_t queries);
void draft_clear(draft *list);

/* Fills a new draft with that family's list. */
void draw_up(draft *list, const family *kind, size_t size, size_t queries, uint64_t seed);

/* Takes words from `whole`, which must outlive the draft. */
void add_sample(draft *list, const wl_dictionary *whole, size_t size, size_t queries, rng *random);

/* The caller frees the survey and the index. */
wl_survey *survey_of(const wl_dictionary *dictionary, wl_index **index);

/* ---- For the families ---- */

/* Zeroed. It does not return without the memory. */
void *room_for(size_t count, size_t size);

/* Adds a word of all a's, for the caller to change. */
char *add_word(draft *list);

/* Adds a pair of the draft's own words, unless it is there already or they are the same. */
void add_query(draft *list, const char *begin, const char *target);

/* Draws pairs from two pools of words until there are `count` queries, or the pools run out. */
void draw_queries(draft *list, word_pool begins, word_pool targets, size_t count, rng *random);

/* Those of `count` words, from `first` on, that form their largest component.
 * The caller frees the array. */
word_pool largest_component(const draft *list, size_t first, size_t count);

/* Draws pairs that a ladder joins or, if no two words are neighbors, any pairs. */
void ask_within_largest_component(draft *list, size_t queries, rng *random);

/* 26 to that power, but no more than the limit on words. */
size_t words_of_length(size_t length);

static inline uint64_t lesser(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t greater(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

#endif
