#include "core/pages.h"

#include <stdint.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void *wl_on_huge_pages(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    const size_t page = 2 << 20, skipped = -(uintptr_t)memory % page;
    if (memory && bytes >= skipped + page) /* only advice, so a refusal is no error */
        madvise((char *)memory + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)bytes;
#endif
    return memory;
}
