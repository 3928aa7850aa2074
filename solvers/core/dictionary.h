/* The words: sorted, free of duplicates, immutable. A word's id is its place in that order, and a
 * letter is stored as its place in the dictionary's own sorted alphabet.
 *
 * A plain dictionary has words of one length. Where a step may add or drop a letter, it has a
 * plain one for each length instead, called a shelf, and numbers their words all together. */
#ifndef WL_DICTIONARY_H
#define WL_DICTIONARY_H

#include "core/letters.h"

typedef uint16_t wl_letter;

enum { WL_MAX_ALPHABET = UINT16_MAX, WL_SHELVES = WL_MAX_LENGTH + 2 };

typedef struct {
    uint32_t length : 8, place : 24; /* which shelf, and the word's id there */
} wl_shelf_mark;

struct wl_dictionary {
    size_t count;
    size_t length;      /* 0 if it has shelves */
    size_t stride;      /* letters stored for a word: its length, padded with zeros to 8 bytes */
    wl_letter *letters; /* word after word */
    size_t alphabet_size;
    int32_t *alphabet; /* the code point of each letter; shelves share the whole's */
    size_t text_stride;
    char *text;

    wl_dictionary *shelves;     /* by length; the first and the last of WL_SHELVES are empty */
    wl_shelf_mark *shelf_marks; /* of each word */
    wl_id *whole_ids;           /* in a shelf: each word's id in the whole */

    wl_dictionary *avoided; /* or NULL */
    wl_cost cost;
    uint8_t *rarity, least_rarity;
    uint32_t *letter_sums; /* see core/costs.h */
};

/* For a plain dictionary, which is all that a finder ever sees. */
static inline const wl_letter *wl_letters_of(const wl_dictionary *dictionary, wl_id word) {
    return dictionary->letters + word * dictionary->stride;
}

typedef struct {
    const wl_letter *letters;
    size_t length;
} wl_word;

/* The plain dictionary that holds `word`, which becomes its id there. */
static inline const wl_dictionary *wl_shelf_of(const wl_dictionary *dictionary, wl_id *word) {
    if (!dictionary->shelves)
        return dictionary;
    wl_shelf_mark mark = dictionary->shelf_marks[*word];
    *word = mark.place;
    return &dictionary->shelves[mark.length];
}

static inline wl_word wl_word_of(const wl_dictionary *dictionary, wl_id word) {
    const wl_dictionary *shelf = wl_shelf_of(dictionary, &word);
    return (wl_word){wl_letters_of(shelf, word), shelf->length};
}

static inline const char *wl_text_of(const wl_dictionary *dictionary, wl_id word) {
    const wl_dictionary *shelf = wl_shelf_of(dictionary, &word);
    return shelf->text + word * shelf->text_stride;
}

/* Returns `spelling`. */
static inline const wl_spelling *wl_spelling_of(const wl_dictionary *dictionary, wl_id id,
                                                wl_spelling *spelling) {
    wl_word word = wl_word_of(dictionary, id);
    spelling->length = word.length;
    for (size_t p = 0; p < word.length; p++)
        spelling->points[p] = dictionary->alphabet[word.letters[p]];
    return spelling;
}

/* As wl_dictionary_new, but a `length` of 0 keeps every length, on shelves. */
wl_error wl_dictionary_build(wl_dictionary **out, const char *const words[], size_t count,
                             size_t length);

/* The Hamming distance. */
static inline uint32_t wl_differences(const wl_letter *a, const wl_letter *b, size_t length) {
    uint32_t differences = 0;
    for (size_t i = 0; i < length; i++)
        differences += a[i] != b[i];
    return differences;
}

/* Copies the ids in `from` to `to`, stably sorted by `keys`, which has a letter for each. Looking
 * those up first, in a loop of its own, lets the waits for memory overlap.
 * `starts` is scratch space for alphabet_size + 1 counts. O(words + alphabet). */
void wl_sort_by_letter(const wl_dictionary *dictionary, const wl_letter *keys, const wl_id *from,
                       wl_id *to, uint32_t *starts);

#endif
