/* Large arrays that are read in no order. */
#ifndef WL_PAGES_H
#define WL_PAGES_H

#include <stddef.h>

/* Asks for huge pages under memory that was just allocated, where the system has them: one fault
 * and one entry in the processor's table of pages then serve 512 times as much. Returns `memory`,
 * which may be NULL. */
void *wl_on_huge_pages(void *memory, size_t bytes);

#endif
