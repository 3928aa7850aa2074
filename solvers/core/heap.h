/* A priority queue, as a heap with four children to a node. Push and pop are O(log size). */
#ifndef WL_HEAP_H
#define WL_HEAP_H

#include "core/dictionary.h"
#include "core/store.h"

typedef struct {
    wl_id word;
    uint32_t depth;
    uint32_t priority;
} wl_candidate;

typedef struct {
    wl_store store;
    bool used; /* in this query: an emptied heap keeps no other trace of it */
} wl_heap;

static inline size_t wl_heap_size(wl_heap *heap) {
    return wl_store_size(&heap->store, sizeof(wl_candidate));
}

void wl_heap_push(wl_heap *heap, wl_candidate candidate);

/* The lowest priority; among equals the deepest, which is nearest its goal; then the first word. */
wl_candidate wl_heap_pop(wl_heap *heap);

#endif
