/* Families of word lists, and the workloads that they make. */
#ifndef FAMILIES_FAMILY_H
#define FAMILIES_FAMILY_H

#include "words/families/draft.h"
#include "words/queries.h"
#include "words/word_list.h"

typedef struct {
    size_t length;
    GPtrArray *words; /* distinct, in NFC and lower case */
    GStringChunk *texts;
    query_list *queries; /* distinct, between listed words; the first is the suggested one */
} workload;

extern const family english_family;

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

#endif
