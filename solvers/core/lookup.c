#include "core/lookup.h"

#include <stdlib.h>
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
    for (size_t p = 0; p < spelling->length; p++)
        letters[p] = letter_of(dictionary, spelling->points[p]);
    if (!dictionary->shelves)
        return find(dictionary, 0, letters);
    const wl_dictionary *shelf = &dictionary->shelves[spelling->length];
    wl_id place = find(shelf, 0, letters);
    return place < shelf->count ? shelf->whole_ids[place] : (wl_id)dictionary->count;
}

wl_id wl_dictionary_find(const wl_dictionary *dictionary, const char *word) {
    wl_spelling spelling;
    wl_letter letters[WL_MAX_LENGTH];
    if (wl_spell(word, &spelling) != WL_OK || !wl_has_length(dictionary, spelling.length))
        return WL_NO_WORD;
    wl_id found = wl_look_up(dictionary, &spelling, letters);
    return found < dictionary->count ? found : WL_NO_WORD;
}

/* Words that first differ from `letters` at the same place, by the same letter, lie together, and
 * only one of them can be a neighbor. Try that one, then jump over the rest. */
static size_t find_changed(const wl_dictionary *dictionary, const wl_letter *letters, wl_id *found,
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

/* Likewise: each letter that follows the first p on the longer shelf is tried once. Adding an o
 * before or after the o of "col" makes the same word, so only the later place counts. */
static size_t find_longer(const wl_dictionary *shelf, wl_word shorter, wl_id *found,
                          uint64_t *compared) {
    size_t count = 0;
    for (size_t p = 0; p < shelf->length; p++) {
        wl_letter candidate[WL_MAX_LENGTH];
        memcpy(candidate, shorter.letters, p * sizeof *candidate);
        memcpy(candidate + p + 1, shorter.letters + p, (shorter.length - p) * sizeof *candidate);
        wl_id word = lower_bound(shelf, 0, candidate, p);
        while (word < shelf->count &&
               shared_prefix(wl_letters_of(shelf, word), candidate, p) == p) {
            candidate[p] = wl_letters_of(shelf, word)[p];
            wl_id place = find(shelf, word, candidate);
            if (place < shelf->count && (p == shorter.length || candidate[p] != candidate[p + 1]))
                found[count++] = shelf->whole_ids[place];
            ++*compared;
            candidate[p]++;
            word = lower_bound(shelf, word, candidate, p + 1);
        }
    }
    return count;
}

static size_t find_shorter(const wl_dictionary *shelf, wl_word longer, wl_id *found,
                           uint64_t *compared) {
    size_t count = 0;
    wl_letter candidate[WL_MAX_LENGTH];
    memcpy(candidate, longer.letters + 1, (longer.length - 1) * sizeof *candidate);
    for (size_t p = 0; p < longer.length; p++, ++*compared) {
        wl_id place = find(shelf, 0, candidate);
        if (place < shelf->count && (p == 0 || longer.letters[p] != longer.letters[p - 1]))
            found[count++] = shelf->whole_ids[place];
        candidate[p] = longer.letters[p];
    }
    return count;
}

static int by_id(const void *a, const void *b) {
    return (*(const wl_id *)a > *(const wl_id *)b) - (*(const wl_id *)a < *(const wl_id *)b);
}

void wl_sort_ids(wl_id *ids, size_t count) {
    if (count > 1)
        qsort(ids, count, sizeof *ids, by_id);
}

size_t wl_look_around(const wl_dictionary *dictionary, wl_word word, wl_id *found,
                      uint64_t *compared) {
    if (!dictionary->shelves)
        return find_changed(dictionary, word.letters, found, compared);
    const wl_dictionary *shelf = &dictionary->shelves[word.length];
    size_t count = find_changed(shelf, word.letters, found, compared);
    for (size_t i = 0; i < count; i++)
        found[i] = shelf->whole_ids[found[i]];
    count += find_longer(shelf + 1, word, found + count, compared);
    count += find_shorter(shelf - 1, word, found + count, compared);
    wl_sort_ids(found, count);
    return count;
}

bool wl_one_step_apart(wl_word a, wl_word b) {
    if (a.length == b.length)
        return wl_differences(a.letters, b.letters, a.length) == 1;
    wl_word shorter = a.length < b.length ? a : b, longer = a.length < b.length ? b : a;
    size_t p = shared_prefix(a.letters, b.letters, shorter.length);
    return longer.length == shorter.length + 1 &&
           !wl_differences(shorter.letters + p, longer.letters + p + 1, shorter.length - p);
}
