/* The array under a queue or a heap. It grows as it must, so a search that queues a word twice is
 * only slower. At the limit, or on taking from nothing, the search is given up. */
#ifndef WL_STORE_H
#define WL_STORE_H

#include "wordladder.h"

enum { WL_MAX_STORE_BYTES = 256 << 20, WL_MAX_IDLE_LOOKS = 1 << 20 };

typedef struct {
    void *head, *tail; /* the items */
    void *start, *end; /* the memory */
    size_t idle_looks; /* at its size while it was empty: no search that ends needs many */
    wl_search *search;
} wl_store;

/* Ends the search with the status `budget`. */
_Noreturn void wl_give_up(wl_search *search, const char *reason);
_Noreturn void wl_give_up_for_memory(wl_search *search);

void wl_store_make_room(wl_store *store, size_t item_bytes);

static inline size_t wl_store_bytes(const wl_store *store) {
    return (uintptr_t)store->tail - (uintptr_t)store->head;
}

static inline size_t wl_store_size(wl_store *store, size_t item_bytes) {
    if (store->head == store->tail && ++store->idle_looks > WL_MAX_IDLE_LOOKS)
        wl_give_up(store->search, "the solver keeps looping over an empty queue");
    return wl_store_bytes(store) / item_bytes;
}

/* The place for one more item at the end. */
static inline void *wl_store_add(wl_store *store, size_t item_bytes) {
    if (store->tail == store->end)
        wl_store_make_room(store, item_bytes);
    void *item = store->tail;
    store->tail = (char *)item + item_bytes;
    return item;
}

static inline void *wl_store_first(const wl_store *store) {
    if (store->head == store->tail)
        wl_give_up(store->search, "the solver took a word from an empty queue");
    return store->head;
}

static inline void *wl_store_take(wl_store *store, size_t item_bytes) {
    void *item = wl_store_first(store);
    store->head = (char *)item + item_bytes;
    return item;
}

#endif
