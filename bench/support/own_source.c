#include "support/embedded.h"

#include <stdint.h>

/* The assembler takes the bytes as they are; as an array they would take seconds to compile. */
#ifdef __APPLE__
#define READ_ONLY ".pushsection __TEXT,__const\n"
#else
#define READ_ONLY ".pushsection .rodata\n"
#endif
__asm__(READ_ONLY "own_source_start: .incbin \"" OWN_ARCHIVE "\"\n"
                  "own_source_end: .byte 0\n"
                  ".popsection");
extern const char own_start[] __asm__("own_source_start"), own_end[] __asm__("own_source_end");

const char *own_source(size_t *size) {
    *size = (size_t)((uintptr_t)own_end - (uintptr_t)own_start);
    return own_start;
}
