/* SplitMix64. Integers only, so a seed gives the same numbers on every machine. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} rng;

static inline uint64_t random_next(rng *random) {
    uint64_t mixed = random->state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

static inline size_t random_below(rng *random, uint64_t bound) {
    return bound > 1 ? (size_t)(random_next(random) % bound) : 0;
}

static inline void random_shuffle(rng *random, void **items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        size_t chosen = random_below(random, left);
        void *last = items[left - 1];
        items[left - 1] = items[chosen];
        items[chosen] = last;
    }
}

#endif
