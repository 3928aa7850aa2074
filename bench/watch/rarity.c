#include "watch/rarity.h"

#include "support/embedded.h"

#include <math.h>

/* As in the `ladders` program of the Stanford GraphBase. */
static uint8_t *rarity_of_weights(const GArray *weights) {
    uint8_t *rarity = g_new0(uint8_t, weights->len + 1);
    for (size_t i = 0; i < weights->len; i++) {
        double weight = g_array_index(weights, double, i);
        rarity[i] = (uint8_t)(weight < 1 ? 16 : MAX(0, 15 - ilogb(weight)));
    }
    return rarity;
}

/* For each entry, the count of its word: "The" and "the" add up. */
static double *totals_of(const word_list *list) {
    size_t count = list->words->len;
    double *totals = g_new0(double, count + 1);
    g_autofree double **firsts = g_new0(double *, count + 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < count; i++) {
        char word[WL_MAX_TEXT];
        wl_normalize(list->words->pdata[i], word, NULL);
        firsts[i] = g_hash_table_lookup(seen, word);
        if (!firsts[i])
            g_hash_table_insert(seen, g_strdup(word), firsts[i] = &totals[i]);
        *firsts[i] =
            fmin(*firsts[i] + fmax(g_array_index(list->counts, double, i), 0), G_MAXDOUBLE);
    }
    for (size_t i = 0; i < count; i++)
        totals[i] = *firsts[i];
    return totals;
}

/* Only the ratio matters, so counts, shares and rates a million all give the same costs. */
static uint8_t one_plus_halvings(double most, double count) {
    return (uint8_t)(1 + MIN(ilogb(most / count), UINT8_MAX - 2));
}

uint8_t *rarity_of_counts(const word_list *list) {
    if (!list->counts)
        return NULL;
    if (list->knuth_weights)
        return rarity_of_weights(list->counts);
    g_autofree double *totals = totals_of(list);
    double most = 0, fewest = G_MAXDOUBLE;
    for (size_t i = 0; i < list->words->len; i++) {
        most = MAX(most, totals[i]);
        fewest = totals[i] > 0 ? MIN(fewest, totals[i]) : fewest;
    }
    if (most == 0)
        return NULL;
    uint8_t *rarity = g_new0(uint8_t, list->words->len + 1);
    for (size_t i = 0; i < list->words->len; i++)
        rarity[i] = totals[i] > 0 ? one_plus_halvings(most, totals[i])
                                  : one_plus_halvings(most, fewest) + 1;
    return rarity;
}

uint8_t *rarity_of_english(size_t *count) {
    GByteArray *rarity = g_byte_array_new();
    char *end;
    for (const char *line = embedded("english.sizes"); *line; line = end + 1) {
        long size = strtol(line, &end, 10);
        g_byte_array_append(rarity, &(uint8_t){size == 10 ? 1 : size == 20 ? 4 : 16}, 1);
    }
    if (count)
        *count = rarity->len;
    return g_byte_array_free(rarity, FALSE);
}
