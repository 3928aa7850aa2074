/* The words of one length: sorted, free of duplicates, immutable. A word's id is its place in
 * that order, and a letter is stored as its place in the dictionary's own sorted alphabet. */
#ifndef WL_DICTIONARY_H
#define WL_DICTIONARY_H

#include "core/letters.h"

typedef uint16_t wl_letter;

enum { WL_MAX_ALPHABET = UINT16_MAX };

struct wl_dictionary {
    size_t count;
    size_t length;
    size_t stride;      /* letters stored for a word: its length, padded with zeros to 8 bytes */
    wl_letter *letters; /* word after word */
    size_t alphabet_size;
    int32_t *alphabet; /* the code point of each letter */
    size_t text_stride;
    char *text;
};

static inline const wl_letter *wl_letters_of(const wl_dictionary *dictionary, wl_id word) {
    return dictionary->letters + word * dictionary->stride;
}

static inline const char *wl_text_of(const wl_dictionary *dictionary, wl_id word) {
    return dictionary->text + word * dictionary->text_stride;
}

/* The Hamming distance. */
static inline uint32_t wl_differences(const wl_letter *a, const wl_letter *b, size_t length) {
    uint32_t differences = 0;
    for (size_t i = 0; i < length; i++)
        differences += a[i] != b[i];
    return differences;
}

/* Copies the ids in `from` to `to`, stably sorted by the letter at `position`.
 * `starts` is scratch space for alphabet_size + 1 counts. O(words + alphabet). */
void wl_sort_by_letter(const wl_dictionary *dictionary, size_t position, const wl_id *from,
                       wl_id *to, uint32_t *starts);

#endif
