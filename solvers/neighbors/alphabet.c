/* Turn the question around: try each letter at each position, and ask a hash set whether that is
 * a word. The cost no longer grows with the list, but it does grow with the alphabet. */
#include "core/word_set.h"

#include <string.h>

typedef struct {
    const wl_index *index;
    wl_probe *probe;
    wl_letter letters[WL_MAX_LENGTH];
    uint64_t hash;
    size_t count;
} attempt;

static void try_letters(attempt *at, size_t position, size_t from, size_t to) {
    wl_letter original = at->letters[position];
    uint64_t others = at->hash - wl_hash_term(position, original);
    for (size_t letter = from; letter < to; letter++) {
        at->letters[position] = (wl_letter)letter;
        uint64_t hash = others + wl_hash_term(position, (wl_letter)letter);
        wl_id word = wl_slot_for(at->index, hash, at->letters)->word;
        if (word != WL_NO_WORD)
            at->probe->found[at->count++] = word;
        at->probe->compared++;
    }
    at->letters[position] = original;
}

static wl_span try_every_letter(const wl_index *index, wl_id word, wl_probe *probe) {
    (void)word;
    size_t length = index->dictionary->length;
    attempt at = {.index = index, .probe = probe, .hash = wl_hash(probe->letters, length)};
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
    .build = wl_word_set_fill,
    .find = try_every_letter,
};
