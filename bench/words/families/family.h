/* Families of word lists, and the workloads that they make. */
#ifndef FAMILIES_FAMILY_H
#define FAMILIES_FAMILY_H

#include "words/families/apart.h"
#include "words/families/draft.h"
#include "words/queries.h"
#include "words/word_list.h"

/* With a seed, it names one list. */
typedef struct {
    const family *kind; /* NULL for a sample of another list */
    size_t size, length;
    size_t branching; /* the children or the mean neighbors of a word; 0 is the family's own */
    size_t steps;     /* between the words of every query; 0 leaves the queries to the family */
} recipe;

typedef struct {
    size_t length;
    GPtrArray *words; /* distinct, in NFC and lower case */
    GStringChunk *texts;
    query_list *queries; /* distinct, between listed words; the first is the suggested one */
    pair_drawer *drawer; /* for more queries at the recipe's steps, or NULL */
} workload;

enum { FAMILY_COUNT = 7, MIN_FAMILY_SIZE = 2 };
extern const family *const families[FAMILY_COUNT];

/* The default size with a branching or steps: large enough to hold a few levels of either. */
enum { ROOMY_SIZE = 20000 };

/* Returns why there is no such list, for the caller to free; or NULL. Only a tree's recipe may lack
 * its size or its length, and this fills in all that it lacks. */
char *complete_recipe(recipe *wanted);

/* The recipe must be complete. If it has no family, it samples `whole` as the english family does.
 * There are fewer than `queries` queries only where the list has too few pairs. */
workload *follow_recipe(const recipe *wanted, const wl_dictionary *whole, size_t queries,
                        uint64_t seed);

/* `size` must lie between MIN_FAMILY_SIZE and the family's capacity. */
workload *generate(const family *kind, size_t size, size_t length, size_t queries, uint64_t seed);

/* SHA-256 of its words and queries, in hexadecimal. The caller frees it. */
char *workload_hash(const workload *list);

void workload_free(workload *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(workload, workload_free)

#endif
