/* Pairs of words to join: typed as arguments, or one pair a line in a file. */
#ifndef WORDS_QUERIES_H
#define WORDS_QUERIES_H

#include "words/text.h"

typedef struct {
    const char *begin, *target; /* as the dictionary spells them: NFC, lower case */
    size_t length, target_length;
    const char *not_a_word; /* why an end is not, or NULL; that end is kept as it was typed */
    const char *unlisted;   /* where the list's reader skipped the target, or NULL */
    size_t line;            /* in its file; 0 if it has none */
} query;

typedef struct {
    GArray *items; /* of query */
    GStringChunk *texts;
    size_t headings; /* lines of title or header, skipped */
} query_list;

query_list *query_list_new(void);
void query_list_free(query_list *queries);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(query_list, query_list_free)

static inline const query *query_at(const query_list *queries, size_t number) {
    return &g_array_index(queries->items, query, number);
}

/* Keeps even a pair that cannot be asked. Spaces and quotes around the words do no harm. */
bool query_list_add(query_list *queries, const char *begin, const char *target, GError **error);

static inline bool can_be_asked(const query *pair, bool add_drop) {
    return !pair->not_a_word && (add_drop || pair->length == pair->target_length);
}

/* For a pair that cannot be asked. The caller frees it. */
char *why_not_asked(const query *pair);

/* Adds every pair in a file's bytes, which it changes. */
bool query_list_parse(query_list *queries, GString *bytes, const char *encoding, GError **error);

#endif
