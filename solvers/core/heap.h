/* A priority queue, as a binary heap. Push and pop are O(log size). */
#ifndef WL_HEAP_H
#define WL_HEAP_H

#include "core/dictionary.h"

typedef struct {
    wl_id word;
    uint32_t depth;
    uint32_t priority;
} wl_candidate;

typedef struct {
    wl_candidate *items;
    size_t size;
} wl_heap;

void wl_heap_push(wl_heap *heap, wl_candidate candidate);

/* The lowest priority; among equals the deepest, which is nearest its goal; then the first word. */
wl_candidate wl_heap_pop(wl_heap *heap);

#endif
