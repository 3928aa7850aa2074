#include "core/finder.h"
#include "core/pages.h"

#include <stdlib.h>

wl_error wl_index_allocate(wl_index *index, size_t which, uint64_t bytes) {
    if (index->bytes + bytes > WL_MAX_INDEX_BYTES)
        return WL_ERROR_INDEX_TOO_LARGE;
    index->bytes += bytes;
    index->arrays[which] = wl_malloc_large(bytes ? bytes : 1);
    return index->arrays[which] ? WL_OK : WL_ERROR_MEMORY;
}

wl_error wl_index_charge(wl_index *index, uint64_t compared, wl_budget *budget) {
    index->compared += compared;
    return wl_budget_charge(budget, compared) ? WL_OK : WL_ERROR_BUDGET;
}

void wl_index_free(wl_index *index) {
    if (!index)
        return;
    for (size_t i = 0; i < WL_INDEX_ARRAYS; i++)
        free(index->arrays[i]);
    for (size_t length = 0; index->shelves && length < WL_SHELVES; length++)
        wl_index_free(index->shelves[length]);
    free(index->shelves);
    free(index->table);
    free(index);
}

const wl_finder_info *wl_index_finder(const wl_index *index) {
    return &index->finder->info;
}

size_t wl_index_bytes(const wl_index *index) {
    return index->bytes;
}
