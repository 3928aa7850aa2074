/* A dictionary under other rules. A banned word is simply left out, so no search knows of it. */
#include "core/costs.h"
#include "core/dictionary.h"

#include <stdlib.h>
#include <string.h>

static wl_error build(wl_dictionary **out, const char *const words[], size_t count, size_t length,
                      const wl_rules *rules) {
    return rules->add_drop ? wl_dictionary_build(out, words, count, 0)
                           : wl_dictionary_new(out, words, count, length);
}

static wl_error build_avoiding(wl_dictionary **out, const char *const words[], size_t count,
                               size_t length, const wl_rules *rules) {
    wl_dictionary *avoided = NULL;
    const char **allowed = calloc(count + 1, sizeof *allowed);
    wl_error error = allowed ? build(&avoided, rules->avoid, rules->avoid_count, length, rules)
                             : WL_ERROR_MEMORY;
    size_t kept = 0;
    for (size_t i = 0; i < count && !error; i++)
        if (wl_dictionary_find(avoided, words[i]) == WL_NO_WORD)
            allowed[kept++] = words[i];
    if (!error)
        error = build(out, allowed, kept, length, rules);
    if (error)
        wl_dictionary_free(avoided);
    else
        (*out)->avoided = avoided;
    free(allowed);
    return error;
}

/* One more entry than there are words serves an unlisted BEGIN. */
static wl_error take_rarity(wl_dictionary *dictionary, const char *const words[], size_t count,
                            const uint8_t *rarity) {
    dictionary->rarity = malloc(dictionary->count + 1);
    if (!dictionary->rarity)
        return WL_ERROR_MEMORY;
    memset(dictionary->rarity, UINT8_MAX, dictionary->count + 1);
    dictionary->least_rarity = UINT8_MAX;
    for (size_t i = 0; i < count; i++) {
        wl_id word = wl_dictionary_find(dictionary, words[i]);
        if (word == WL_NO_WORD)
            continue;
        if (rarity[i] < dictionary->rarity[word])
            dictionary->rarity[word] = rarity[i];
        if (rarity[i] < dictionary->least_rarity)
            dictionary->least_rarity = rarity[i];
    }
    return WL_OK;
}

static wl_error sum_letters(wl_dictionary *dictionary) {
    dictionary->letter_sums = calloc(dictionary->count + 1, sizeof *dictionary->letter_sums);
    if (!dictionary->letter_sums)
        return WL_ERROR_MEMORY;
    for (wl_id word = 0; word < dictionary->count; word++) {
        wl_spelling spelling;
        dictionary->letter_sums[word] = wl_letter_sum(wl_spelling_of(dictionary, word, &spelling));
    }
    return WL_OK;
}

wl_error wl_dictionary_new_with_rules(wl_dictionary **out, const char *const words[], size_t count,
                                      size_t length, const wl_rules *rules) {
    *out = NULL;
    wl_rules chosen = rules ? *rules : (wl_rules){0};
    if ((unsigned)chosen.cost > WL_COST_RARITY ||
        (chosen.cost == WL_COST_RARITY && !chosen.rarity && count > 0))
        return WL_ERROR_RULES;
    wl_error error = chosen.avoid_count ? build_avoiding(out, words, count, length, &chosen)
                                        : build(out, words, count, length, &chosen);
    if (error)
        return error;
    (*out)->cost = chosen.cost;
    if (chosen.cost == WL_COST_ALPHABET)
        error = sum_letters(*out);
    if (chosen.cost == WL_COST_RARITY)
        error = take_rarity(*out, words, count, chosen.rarity);
    if (error) {
        wl_dictionary_free(*out);
        *out = NULL;
    }
    return error;
}
