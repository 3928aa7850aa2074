#include "core/pages.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

static void *on_huge_pages(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20, skipped = -(uintptr_t)memory % page;
    if (memory && bytes >= skipped + page) /* only advice, so a refusal is no error */
        madvise((char *)memory + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)bytes;
#endif
    return memory;
}

void *wl_malloc_large(size_t bytes) {
    return on_huge_pages(malloc(bytes), bytes);
}

void *wl_calloc_large(size_t count, size_t size) {
    return on_huge_pages(calloc(count, size), count * size);
}
