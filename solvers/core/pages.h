/* Large arrays that are read in no order. */
#ifndef WL_PAGES_H
#define WL_PAGES_H

#include <stddef.h>

/* As malloc and calloc, but they ask for huge pages, where the system has them: one fault, and one
 * entry in the processor's table of pages, then serve 512 times as much memory. */
void *wl_malloc_large(size_t bytes);
void *wl_calloc_large(size_t count, size_t size);

#endif
