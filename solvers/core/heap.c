#include "core/heap.h"

static bool comes_first(wl_candidate a, wl_candidate b) {
    if (a.priority != b.priority)
        return a.priority < b.priority;
    return a.depth != b.depth ? a.depth > b.depth : a.word < b.word;
}

void wl_heap_push(wl_heap *heap, wl_candidate candidate) {
    wl_candidate *added = wl_store_add(&heap->store, sizeof candidate), *items = heap->store.head;
    size_t hole = (size_t)(added - items);
    while (hole > 0 && comes_first(candidate, items[(hole - 1) / 2])) {
        items[hole] = items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    items[hole] = candidate;
}

wl_candidate wl_heap_pop(wl_heap *heap) {
    wl_candidate *items = wl_store_first(&heap->store);
    size_t size = wl_heap_size(heap) - 1, hole = 0;
    wl_candidate first = items[0], last = items[size];
    heap->store.tail = items + size;
    for (size_t child = 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && comes_first(items[child + 1], items[child]))
            child++;
        if (!comes_first(items[child], last))
            break;
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return first;
}
