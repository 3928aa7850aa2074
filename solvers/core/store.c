#include "core/store.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ITEMS = 1024 };

/* Moves the items to the front, and doubles the memory if they fill half of it. */
void wl_store_make_room(wl_store *store, size_t item_bytes) {
    size_t used = wl_store_bytes(store), room = (uintptr_t)store->end - (uintptr_t)store->start;
    if (store->head != store->start)
        memmove(store->start, store->head, used);
    if (2 * used >= room) {
        room = room ? 2 * room : FIRST_ITEMS * item_bytes;
        if (room > WL_MAX_STORE_BYTES)
            wl_give_up(store->search, "the queue reached its limit of 256 MiB");
        void *grown = realloc(store->start, room);
        if (!grown)
            wl_give_up_for_memory(store->search);
        store->start = grown;
        store->end = (char *)grown + room;
    }
    store->head = store->start;
    store->tail = (char *)store->start + used;
}
