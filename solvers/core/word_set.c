#include "core/word_set.h"

#include <string.h>

wl_error wl_word_set_fill(wl_index *index, wl_budget *budget) {
    const wl_dictionary *dictionary = index->dictionary;
    size_t capacity = 16;
    while (capacity < 4 * dictionary->count) /* mostly empty, because most tries are misses */
        capacity *= 2;
    wl_error error = wl_index_allocate(index, 0, capacity * sizeof(wl_slot));
    if (error)
        return error;
    memset(index->arrays[0], 0xFF, index->bytes);
    for (wl_id word = 0; word < dictionary->count; word++) {
        if (!wl_budget_allows(budget, index->compared++))
            return WL_ERROR_BUDGET;
        const wl_letter *letters = wl_letters_of(dictionary, word);
        uint64_t hash = wl_hash(letters, dictionary->length);
        *wl_slot_for(index, hash, letters) = (wl_slot){(uint32_t)hash, word};
    }
    return WL_OK;
}
