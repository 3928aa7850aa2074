/* Turn the question around: try each letter at each position, and ask a hash set whether that is
 * a word. The cost no longer grows with the list, but it does grow with the alphabet.
 *
 * A word's hash is the sum of a term for each letter, so changing a letter changes one term. */
#include "core/finder.h"

#include <string.h>

typedef struct {
    uint32_t fingerprint; /* of the hash: it spares a look at the word on nearly every miss */
    wl_id word;
} slot;

static uint64_t term(size_t position, wl_letter letter) {
    uint64_t mixed = (position << 16 | letter) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U;
}

static uint64_t hash_of(const wl_letter *letters, size_t length) {
    uint64_t hash = 0;
    for (size_t p = 0; p < length; p++)
        hash += term(p, letters[p]);
    return hash;
}

/* The slot that holds these letters, or the empty one where they would go. */
static inline slot *slot_for(const wl_index *index, uint64_t hash, const wl_letter *letters) {
    const wl_dictionary *dictionary = index->dictionary;
    slot *slots = index->arrays[0];
    size_t mask = index->bytes / sizeof(slot) - 1, at = (hash >> 32) & mask;
    while (slots[at].word != WL_NO_WORD &&
           (slots[at].fingerprint != (uint32_t)hash ||
            wl_differences(wl_letters_of(dictionary, slots[at].word), letters, dictionary->length)))
        at = (at + 1) & mask;
    return &slots[at];
}

static wl_error fill_set(wl_index *index, wl_budget *budget) {
    const wl_dictionary *dictionary = index->dictionary;
    size_t capacity = 16;
    while (capacity < 4 * dictionary->count) /* mostly empty, because most tries are misses */
        capacity *= 2;
    wl_error error = wl_index_allocate(index, 0, capacity * sizeof(slot));
    if (error)
        return error;
    memset(index->arrays[0], 0xFF, index->bytes);
    for (wl_id word = 0; word < dictionary->count; word++) {
        if (!wl_budget_allows(budget, index->compared++))
            return WL_ERROR_BUDGET;
        const wl_letter *letters = wl_letters_of(dictionary, word);
        uint64_t hash = hash_of(letters, dictionary->length);
        *slot_for(index, hash, letters) = (slot){(uint32_t)hash, word};
    }
    return WL_OK;
}

typedef struct {
    const wl_index *index;
    wl_probe *probe;
    wl_letter letters[WL_MAX_LENGTH];
    uint64_t hash;
    size_t count;
} attempt;

static void try_letters(attempt *at, size_t position, size_t from, size_t to) {
    wl_letter original = at->letters[position];
    uint64_t others = at->hash - term(position, original);
    for (size_t letter = from; letter < to; letter++) {
        at->letters[position] = (wl_letter)letter;
        uint64_t hash = others + term(position, (wl_letter)letter);
        wl_id word = slot_for(at->index, hash, at->letters)->word;
        if (word != WL_NO_WORD)
            at->probe->found[at->count++] = word;
        at->probe->compared++;
    }
    at->letters[position] = original;
}

static wl_span try_every_letter(const wl_index *index, wl_id word, wl_probe *probe) {
    (void)word;
    size_t length = index->dictionary->length;
    attempt at = {.index = index, .probe = probe, .hash = hash_of(probe->letters, length)};
    memcpy(at.letters, probe->letters, length * sizeof(wl_letter));
    /* Dictionary order: smaller letters from the left, then larger letters from the right. */
    for (size_t p = 0; p < length; p++)
        try_letters(&at, p, 0, at.letters[p]);
    for (size_t p = length; p-- > 0;)
        try_letters(&at, p, (size_t)at.letters[p] + 1, index->dictionary->alphabet_size);
    return (wl_span){probe->found, at.count};
}

const wl_finder wl_alphabet = {
    .info.name = "alphabet",
    .info.summary = "tries each letter at each position against a hash set",
    .info.build_cost = "O(N * L)",
    .info.find_cost = "O(L * A)",
    .build = fill_set,
    .find = try_every_letter,
};
