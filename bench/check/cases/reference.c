#include "check/cases/reference.h"

struct reference {
    const GPtrArray *words;
    size_t length;
    GStringChunk *patterns;
    GHashTable *numbers;  /* word -> its number + 1 */
    GHashTable *buckets;  /* pattern -> its first entry + 1; an entry is word * length + position */
    size_t *first, *next; /* for each entry: the first and the next in its bucket, + 1 */
    int *steps, *parents, *queue;
    bool *opened; /* of first entries: has this search been through the bucket? */
    uint64_t edges;
};

static const char *pattern_of(GString *out, const char *word, size_t position) {
    const char *letter = g_utf8_offset_to_pointer(word, (glong)position);
    g_string_append_len(g_string_truncate(out, 0), word, letter - word);
    return g_string_append(g_string_append_c(out, '*'), g_utf8_next_char(letter))->str;
}

reference *reference_new(const GPtrArray *words) {
    size_t length = words->len ? (size_t)g_utf8_strlen(words->pdata[0], -1) : 0;
    size_t entries = words->len * length + 1;
    reference *oracle = g_new(reference, 1);
    *oracle = (reference){.words = words,
                          .length = length,
                          .patterns = g_string_chunk_new(1 << 10),
                          .numbers = g_hash_table_new(g_str_hash, g_str_equal),
                          .buckets = g_hash_table_new(g_str_hash, g_str_equal),
                          .first = g_new(size_t, entries),
                          .next = g_new0(size_t, entries),
                          .steps = g_new(int, words->len + 1),
                          .parents = g_new(int, words->len + 1),
                          .queue = g_new(int, words->len + 1),
                          .opened = g_new(bool, entries)};
    g_autoptr(GString) pattern = g_string_new(NULL);
    g_autofree size_t *sizes = g_new0(size_t, entries);
    for (size_t word = 0, entry = 0; word < words->len; word++) {
        g_hash_table_insert(oracle->numbers, words->pdata[word], GSIZE_TO_POINTER(word + 1));
        for (size_t p = 0; p < length; p++, entry++) {
            const char *key = pattern_of(pattern, words->pdata[word], p);
            size_t first = GPOINTER_TO_SIZE(g_hash_table_lookup(oracle->buckets, key));
            if (first) {
                oracle->next[entry] = oracle->next[first - 1];
                oracle->next[first - 1] = entry + 1;
            } else {
                first = entry + 1;
                g_hash_table_insert(oracle->buckets, g_string_chunk_insert(oracle->patterns, key),
                                    GSIZE_TO_POINTER(first));
            }
            oracle->first[entry] = first;
            oracle->edges += sizes[first]++;
        }
    }
    return oracle;
}

void reference_free(reference *oracle) {
    g_string_chunk_free(oracle->patterns);
    g_hash_table_unref(oracle->numbers);
    g_hash_table_unref(oracle->buckets);
    g_free(oracle->first);
    g_free(oracle->next);
    g_free(oracle->steps);
    g_free(oracle->parents);
    g_free(oracle->queue);
    g_free(oracle->opened);
    g_free(oracle);
}

/* -1 if it is not listed. */
static int number_of(const reference *oracle, const char *word) {
    return (int)GPOINTER_TO_SIZE(g_hash_table_lookup(oracle->numbers, word)) - 1;
}

static void open_bucket(reference *oracle, size_t first, int parent, int steps, size_t *queued) {
    if (!first || oracle->opened[first])
        return;
    oracle->opened[first] = true;
    for (size_t entry = first; entry; entry = oracle->next[entry - 1]) {
        int word = (int)((entry - 1) / oracle->length);
        if (oracle->steps[word] == NO_LADDER) {
            oracle->steps[word] = steps;
            oracle->parents[word] = parent;
            oracle->queue[(*queued)++] = word;
        }
    }
}

const int *reference_distances(reference *oracle, const char *begin) {
    memset(oracle->opened, 0, oracle->words->len * oracle->length + 1);
    for (size_t word = 0; word < oracle->words->len; word++)
        oracle->steps[word] = NO_LADDER;
    if (number_of(oracle, begin) >= 0)
        oracle->steps[number_of(oracle, begin)] = 0;
    size_t queued = 0;
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (size_t p = 0; p < oracle->length; p++) {
        void *first = g_hash_table_lookup(oracle->buckets, pattern_of(pattern, begin, p));
        open_bucket(oracle, GPOINTER_TO_SIZE(first), -1, 1, &queued);
    }
    for (size_t done = 0; done < queued; done++) {
        int word = oracle->queue[done];
        for (size_t p = 0; p < oracle->length; p++)
            open_bucket(oracle, oracle->first[(size_t)word * oracle->length + p], word,
                        oracle->steps[word] + 1, &queued);
    }
    return oracle->steps;
}

int reference_steps(reference *oracle, const char *begin, const char *target) {
    int word = number_of(oracle, target);
    return word < 0 ? NO_LADDER : reference_distances(oracle, begin)[word];
}

const char **reference_ladder(reference *oracle, const char *begin, const char *target) {
    int steps = reference_steps(oracle, begin, target);
    if (steps == NO_LADDER)
        return NULL;
    const char **ladder = g_new0(const char *, (size_t)steps + 2);
    ladder[0] = begin;
    for (int word = number_of(oracle, target); steps > 0; word = oracle->parents[word])
        ladder[steps--] = oracle->words->pdata[word];
    return ladder;
}

uint64_t reference_edges(const reference *oracle) {
    return oracle->edges;
}

bool one_letter_apart(const char *a, const char *b) {
    size_t differences = 0;
    for (; *a && *b; a = g_utf8_next_char(a), b = g_utf8_next_char(b))
        differences += g_utf8_get_char(a) != g_utf8_get_char(b);
    return differences == 1 && !*a && !*b;
}

const char *reference_objection(const reference *oracle, const char *begin, const char *target,
                                int steps, bool must_be_shortest, const wl_result *result) {
    if (result->status == WL_BUDGET)
        return NULL;
    if (result->status == WL_NONE)
        return steps == NO_LADDER ? NULL : "it missed a ladder";
    if (steps == NO_LADDER)
        return "it found a ladder where there is none";
    if (!g_str_equal(result->ladder[0], begin) ||
        !g_str_equal(result->ladder[result->steps], target))
        return "its ladder has the wrong ends";
    for (size_t i = 1; i <= result->steps; i++) {
        if (number_of(oracle, result->ladder[i]) < 0)
            return "its ladder has an unlisted word";
        if (!one_letter_apart(result->ladder[i - 1], result->ladder[i]))
            return "its ladder has a step that does not change exactly one letter";
    }
    return must_be_shortest && result->steps != (size_t)steps ? "its ladder is not a shortest one"
                                                              : NULL;
}
