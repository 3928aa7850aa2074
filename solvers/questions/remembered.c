/* The memory that a search needed, counted in words. It is read from what the search left behind,
 * so the search itself spends no time on it. */
#include "core/solver.h"

/* Every kind of item in a queue or a heap starts with its word. */
static void mark_waiting(wl_search *search, const wl_store *store, size_t item_bytes) {
    for (size_t at = 0; at < wl_store_bytes(store); at += item_bytes) {
        wl_id word = *(const wl_id *)((const char *)store->head + at);
        if (word < search->id_count && !wl_is_marked(search, word))
            wl_mark(search, word);
    }
}

size_t wl_search_remembered(wl_search *search) {
    if (search->peak_frontier == 0)
        return 0;
    if (search->solver && search->solver->info.precomputes)
        return search->id_count;
    /* For a solver that marks a word only when it takes it. */
    mark_waiting(search, &search->queues[WL_FORWARD].store, sizeof(wl_id));
    mark_waiting(search, &search->queues[WL_BACKWARD].store, sizeof(wl_id));
    mark_waiting(search, &search->pairs.store, sizeof(wl_pair));
    mark_waiting(search, &search->heap.store, sizeof(wl_candidate));
    uint32_t marked = 0;
    uint16_t generation = (uint16_t)search->generation;
    for (size_t word = 0; word < search->id_count; word++)
        marked += search->stamps[word] >= generation;
    /* Only a recursion takes marks back, and it knew the most where its path was longest. */
    return marked > search->peak_depth ? marked : search->peak_depth;
}
