/* --cost alphabet in one subtraction. Neighbors differ in one letter, so the sums of their code
 * points differ by just what that letter moved. */
#ifndef WL_COSTS_H
#define WL_COSTS_H

#include "core/letters.h"

enum {
    WL_ADD_DROP_COST = 26,  /* more than any change between a and z */
    WL_ODD_LENGTH = 1 << 30 /* above any sum: it shows that a letter was added or dropped */
};

static inline uint32_t wl_letter_sum(const wl_spelling *spelling) {
    uint32_t sum = spelling->length % 2 ? WL_ODD_LENGTH : 0;
    for (size_t p = 0; p < spelling->length; p++)
        sum += (uint32_t)spelling->points[p];
    return sum;
}

static inline uint32_t wl_cost_between_sums(uint32_t a, uint32_t b) {
    int32_t moved = (int32_t)a - (int32_t)b;
    return (a ^ b) & WL_ODD_LENGTH ? WL_ADD_DROP_COST : (uint32_t)(moved < 0 ? -moved : moved);
}

#endif
