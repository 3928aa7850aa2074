/* Finding words in a dictionary by binary search. Needs no index. */
#ifndef WL_LOOKUP_H
#define WL_LOOKUP_H

#include "core/dictionary.h"

static inline bool wl_has_length(const wl_dictionary *dictionary, size_t length) {
    return length == dictionary->length || dictionary->shelves;
}

/* Translates a spelling into `letters` and returns its id, or dictionary->count if it is not
 * listed. A letter that no listed word has becomes alphabet_size. */
wl_id wl_look_up(const wl_dictionary *dictionary, const wl_spelling *spelling, wl_letter *letters);

/* Stores the neighbors of an unlisted word in `found`, in order, and returns how many there are.
 * Adds the candidates that it tried to `compared`. O(length * alphabet * log words). */
size_t wl_look_around(const wl_dictionary *dictionary, wl_word word, wl_id *found,
                      uint64_t *compared);

bool wl_one_step_apart(wl_word a, wl_word b);
void wl_sort_ids(wl_id *ids, size_t count);

#endif
