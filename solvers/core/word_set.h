/* A hash set of a dictionary's words, kept in an index.
 * A word's hash is the sum of a term for each letter, so changing a letter changes one term. */
#ifndef WL_WORD_SET_H
#define WL_WORD_SET_H

#include "core/finder.h"

typedef struct {
    uint32_t fingerprint; /* of the hash: it spares a look at the word on nearly every miss */
    wl_id word;
} wl_slot;

static inline uint64_t wl_hash_term(size_t position, wl_letter letter) {
    uint64_t mixed = (position << 16 | letter) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
}

static inline uint64_t wl_hash(const wl_letter *letters, size_t length) {
    uint64_t hash = 0;
    for (size_t p = 0; p < length; p++)
        hash += wl_hash_term(p, letters[p]);
    return hash;
}

/* The slot that holds these letters, or the empty one where they would go. */
static inline wl_slot *wl_slot_for(const wl_index *index, uint64_t hash, const wl_letter *letters) {
    const wl_dictionary *dictionary = index->dictionary;
    wl_slot *slots = index->arrays[0];
    size_t mask = index->bytes / sizeof(wl_slot) - 1, at = (hash >> 32) & mask;
    while (slots[at].word != WL_NO_WORD &&
           (slots[at].fingerprint != (uint32_t)hash ||
            wl_differences(wl_letters_of(dictionary, slots[at].word), letters, dictionary->length)))
        at = (at + 1) & mask;
    return &slots[at];
}

/* O(N * L). */
wl_error wl_word_set_fill(wl_index *index, wl_budget *budget);

#endif
