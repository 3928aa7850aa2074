/* The core's memory. Nothing is freed on its own: each block belongs to the region that was
 * current when it was made, and goes when that region is closed. What is made outside any region
 * lasts as long as the process. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

typedef struct region region;

/* Zeroed. Neither returns without the memory. A block that grows stays in its region. */
void *allocate(size_t bytes);
void *reallocate(void *block, size_t bytes);

void *copy_of_bytes(const void *from, size_t bytes);
#define COPY_OF(value) copy_of_bytes(&(value), sizeof(value))

/* The new region is current until it is left or closed. */
region *region_open(void);
void region_leave(region *current);
void region_close(region *const *opened);

/* Moves one block from the current region to the one around it, and returns it. */
void *outlive(const void *block);

/* Frees all that is made from here to the end of the enclosing braces. */
#define IN_NEW_REGION                                                                              \
    region *const own_region __attribute__((cleanup(region_close), unused)) = region_open()

#endif
