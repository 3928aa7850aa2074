/* A region is a ring of blocks from malloc, so the sanitizers still see where each one ends. */
#include "check/core/base/memory.h"

#include "support/require.h"

#include <stdlib.h>
#include <string.h>

typedef struct ring {
    _Alignas(max_align_t) struct ring *before;
    struct ring *after;
} ring;

struct region {
    ring blocks;
    region *outer;
};

static region whole_process = {{&whole_process.blocks, &whole_process.blocks}, NULL};
static region *innermost = &whole_process;

static void *checked(void *memory) {
    if (memory)
        return memory;
    require(WL_ERROR_MEMORY);
    abort();
}

static void *link_in(ring *block, ring *before, ring *after) {
    *block = (ring){before, after};
    before->after = after->before = block;
    return block + 1;
}

void *allocate(size_t bytes) {
    return link_in(checked(calloc(1, sizeof(ring) + bytes)), innermost->blocks.before,
                   &innermost->blocks);
}

void *reallocate(void *block, size_t bytes) {
    ring *moved = checked(realloc((ring *)block - 1, sizeof(ring) + bytes));
    return link_in(moved, moved->before, moved->after);
}

void *copy_of_bytes(const void *from, size_t bytes) {
    return memcpy(allocate(bytes), from, bytes);
}

region *region_open(void) {
    region *opened = checked(malloc(sizeof *opened));
    *opened = (region){{&opened->blocks, &opened->blocks}, innermost};
    return innermost = opened;
}

void region_leave(region *current) {
    innermost = current->outer;
}

void region_close(region *const *opened) {
    region *closing = *opened;
    if (closing == innermost)
        region_leave(closing);
    for (ring *block = closing->blocks.after, *next; block != &closing->blocks; block = next) {
        next = block->after;
        free(block);
    }
    free(closing);
}

void *outlive(const void *block) {
    if (!block)
        return NULL;
    ring *moving = (ring *)block - 1, *outer = &innermost->outer->blocks;
    moving->before->after = moving->after;
    moving->after->before = moving->before;
    return link_in(moving, outer->before, outer);
}
