/* First in, first out: of bare words, or of words with their depths. */
#ifndef WL_QUEUE_H
#define WL_QUEUE_H

#include "core/dictionary.h"
#include "core/store.h"

typedef struct {
    wl_store store;
} wl_queue;

static inline size_t wl_queue_size(wl_queue *queue) {
    return wl_store_size(&queue->store, sizeof(wl_id));
}

static inline void wl_queue_push(wl_queue *queue, wl_id word) {
    *(wl_id *)wl_store_add(&queue->store, sizeof word) = word;
}

static inline wl_id wl_queue_pop(wl_queue *queue) {
    return *(wl_id *)wl_store_take(&queue->store, sizeof(wl_id));
}

typedef struct {
    wl_id word;
    uint32_t depth;
} wl_pair;

typedef struct {
    wl_store store;
} wl_pair_queue;

static inline size_t wl_pair_queue_size(wl_pair_queue *queue) {
    return wl_store_size(&queue->store, sizeof(wl_pair));
}

static inline void wl_pair_queue_push(wl_pair_queue *queue, wl_pair pair) {
    *(wl_pair *)wl_store_add(&queue->store, sizeof pair) = pair;
}

static inline wl_pair wl_pair_queue_pop(wl_pair_queue *queue) {
    return *(wl_pair *)wl_store_take(&queue->store, sizeof(wl_pair));
}

#endif
