#include "core/heap.h"

enum { CHILDREN = 4 }; /* half the levels of a binary heap, and each is one wait for memory */

/* Without a branch: which of two children comes first is a toss-up that no processor predicts. */
static inline bool comes_first(const wl_candidate *a, const wl_candidate *b) {
    uint64_t left = (uint64_t)a->priority << 32 | b->depth,
             right = (uint64_t)b->priority << 32 | a->depth;
    return left < right + (a->word < b->word);
}

static inline size_t first_of(const wl_candidate *items, size_t a, size_t b) {
    return a + ((b - a) & -(size_t)comes_first(&items[b], &items[a]));
}

static inline void rise(wl_candidate *items, size_t hole, wl_candidate candidate) {
    while (hole > 0 && comes_first(&candidate, &items[(hole - 1) / CHILDREN])) {
        items[hole] = items[(hole - 1) / CHILDREN];
        hole = (hole - 1) / CHILDREN;
    }
    items[hole] = candidate;
}

void wl_heap_push(wl_heap *heap, wl_candidate candidate) {
    wl_candidate *added = wl_store_add(&heap->store, sizeof candidate), *items = heap->store.head;
    heap->used = true;
    rise(items, (size_t)(added - items), candidate);
}

/* The hole sinks to the bottom, and the last item rises from there. It seldom has far to go. */
wl_candidate wl_heap_pop(wl_heap *heap) {
    wl_candidate *items = wl_store_first(&heap->store);
    size_t size = wl_heap_size(heap) - 1, hole = 0;
    wl_candidate first = items[0], last = items[size];
    heap->store.tail = items + size;
    for (size_t child = 1; child < size; child = CHILDREN * hole + 1) {
        size_t best = child;
        if (child + CHILDREN <= size) {
            size_t other = first_of(items, child + 2, child + 3);
            best = first_of(items, first_of(items, child, child + 1), other);
        } else {
            while (++child < size)
                best = first_of(items, best, child);
        }
        items[hole] = items[best];
        hole = best;
    }
    rise(items, hole, last);
    return first;
}
