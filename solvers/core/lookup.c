#include "core/lookup.h"

#include <string.h>

static size_t shared_prefix(const wl_letter *a, const wl_letter *b, size_t length) {
    size_t shared = 0;
    while (shared < length && a[shared] == b[shared])
        shared++;
    return shared;
}

/* The first word, from `low` on, that does not sort before the first `length` of `letters`. */
static wl_id lower_bound(const wl_dictionary *dictionary, wl_id low, const wl_letter *letters,
                         size_t length) {
    wl_id high = (wl_id)dictionary->count;
    while (low < high) {
        wl_id middle = low + (high - low) / 2;
        const wl_letter *word = wl_letters_of(dictionary, middle);
        size_t p = shared_prefix(word, letters, length);
        if (p < length && word[p] < letters[p])
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static wl_id find(const wl_dictionary *dictionary, wl_id low, const wl_letter *letters) {
    wl_id word = lower_bound(dictionary, low, letters, dictionary->length);
    bool listed = word < dictionary->count &&
                  !wl_differences(wl_letters_of(dictionary, word), letters, dictionary->length);
    return listed ? word : (wl_id)dictionary->count;
}

static wl_letter letter_of(const wl_dictionary *dictionary, int32_t point) {
    size_t low = 0;
    for (size_t size = dictionary->alphabet_size; size > 1; size -= size / 2)
        low += dictionary->alphabet[low + size / 2] <= point ? size / 2 : 0;
    return (wl_letter)(dictionary->alphabet[low] == point ? low : dictionary->alphabet_size);
}

wl_id wl_look_up(const wl_dictionary *dictionary, const wl_spelling *spelling, wl_letter *letters) {
    for (size_t p = 0; p < dictionary->length; p++)
        letters[p] = letter_of(dictionary, spelling->points[p]);
    return find(dictionary, 0, letters);
}

wl_id wl_dictionary_find(const wl_dictionary *dictionary, const char *word) {
    wl_spelling spelling;
    wl_letter letters[WL_MAX_LENGTH];
    if (wl_spell(word, &spelling) != WL_OK || spelling.length != dictionary->length)
        return WL_NO_WORD;
    wl_id found = wl_look_up(dictionary, &spelling, letters);
    return found < dictionary->count ? found : WL_NO_WORD;
}

/* Words that first differ from `letters` at the same place, by the same letter, lie together, and
 * only one of them can be a neighbor. Try that one, then jump over the rest. */
size_t wl_look_around(const wl_dictionary *dictionary, const wl_letter *letters, wl_id *found,
                      uint64_t *compared) {
    size_t count = 0;
    for (wl_id word = 0; word < dictionary->count; ++*compared) {
        wl_letter candidate[WL_MAX_LENGTH];
        memcpy(candidate, letters, dictionary->length * sizeof *letters);
        size_t p = shared_prefix(wl_letters_of(dictionary, word), letters, dictionary->length);
        candidate[p] = wl_letters_of(dictionary, word)[p];
        wl_id neighbor = find(dictionary, word, candidate);
        if (neighbor < dictionary->count)
            found[count++] = neighbor;
        candidate[p]++;
        word = lower_bound(dictionary, word, candidate, p + 1);
    }
    return count;
}
