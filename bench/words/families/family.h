/* Families of word lists. A family, a size, a length and a seed name one list, on any machine. */
#ifndef FAMILIES_FAMILY_H
#define FAMILIES_FAMILY_H

#include "support/random.h"
#include "wordladder.h"
#include "words/queries.h"
#include "words/word_list.h"

typedef struct {
    size_t length;
    GPtrArray *words; /* distinct, in NFC and lower case */
    GStringChunk *texts;
    query_list *queries; /* distinct, between listed words; the first is the suggested one */
} workload;

typedef struct {
    const char *name, *summary;
    size_t length;                     /* the default */
    size_t (*capacity)(size_t length); /* the most words of that length that it can make */
    void (*make)(workload *list, size_t size, size_t queries, rng *random);
} family;

extern const family random_family, english_family, chain_family, clique_family, layers_family,
    unreachable_family;

enum { FAMILY_COUNT = 6, MIN_FAMILY_SIZE = 2 };
extern const family *const families[FAMILY_COUNT];

/* `size` must lie between MIN_FAMILY_SIZE and the family's capacity. There are fewer than
 * `queries` queries only where the list has too few pairs. */
workload *generate(const family *kind, size_t size, size_t length, size_t queries, uint64_t seed);

/* As the english family, but from any list. */
workload *sample_of(const wl_dictionary *whole, size_t size, size_t queries, uint64_t seed);

/* SHA-256 of its words and queries, in hexadecimal. The caller frees it. */
char *workload_hash(const workload *list);

void workload_free(workload *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(workload, workload_free)

/* ---- For the families ---- */

/* Adds a word of all a's, for the caller to change. */
char *add_word(workload *list);

void add_sample(workload *list, const wl_dictionary *whole, size_t size, size_t queries,
                rng *random);

/* The caller frees the survey and the index. */
wl_survey *survey_of(const wl_dictionary *dictionary, wl_index **index);

/* Adds the pair, unless it is there already or its words are the same. */
void add_query(workload *list, const char *begin, const char *target);

/* Draws pairs from two pools of words until there are `count` queries, or the pools run out. */
void draw_queries(workload *list, const GPtrArray *begins, const GPtrArray *targets, size_t count,
                  rng *random);

/* Those of `count` words, from list->words[first] on, that form their largest component. */
GPtrArray *largest_component(workload *list, size_t first, size_t count);

/* Draws pairs that a ladder joins or, if no two words are neighbors, any pairs. */
void ask_within_largest_component(workload *list, size_t queries, rng *random);

/* 26 to that power, but no more than the limit on words. */
size_t words_of_length(size_t length);

#endif
