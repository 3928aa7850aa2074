/* First in, first out. A breadth-first search queues a word at most once, so an array with room
 * for every word never fills and never has to wrap around. */
#ifndef WL_QUEUE_H
#define WL_QUEUE_H

#include "core/dictionary.h"

typedef struct {
    wl_id *head, *tail;
} wl_queue;

static inline size_t wl_queue_size(const wl_queue *queue) {
    return (size_t)(queue->tail - queue->head);
}

static inline void wl_queue_push(wl_queue *queue, wl_id word) {
    *queue->tail++ = word;
}

static inline wl_id wl_queue_pop(wl_queue *queue) {
    return *queue->head++;
}

typedef struct {
    wl_id word;
    uint32_t depth;
} wl_pair;

typedef struct {
    wl_pair *head, *tail;
} wl_pair_queue;

static inline size_t wl_pair_queue_size(const wl_pair_queue *queue) {
    return (size_t)(queue->tail - queue->head);
}

static inline void wl_pair_queue_push(wl_pair_queue *queue, wl_pair pair) {
    *queue->tail++ = pair;
}

static inline wl_pair wl_pair_queue_pop(wl_pair_queue *queue) {
    return *queue->head++;
}

#endif
