#include "core/heap.h"

static bool comes_first(wl_candidate a, wl_candidate b) {
    if (a.priority != b.priority)
        return a.priority < b.priority;
    return a.depth != b.depth ? a.depth > b.depth : a.word < b.word;
}

void wl_heap_push(wl_heap *heap, wl_candidate candidate) {
    size_t hole = heap->size++;
    while (hole > 0 && comes_first(candidate, heap->items[(hole - 1) / 2])) {
        heap->items[hole] = heap->items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->items[hole] = candidate;
}

wl_candidate wl_heap_pop(wl_heap *heap) {
    wl_candidate first = heap->items[0], last = heap->items[--heap->size];
    size_t hole = 0;
    for (size_t child = 1; child < heap->size; child = 2 * hole + 1) {
        if (child + 1 < heap->size && comes_first(heap->items[child + 1], heap->items[child]))
            child++;
        if (!comes_first(heap->items[child], last))
            break;
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}
