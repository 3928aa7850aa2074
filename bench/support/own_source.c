#include "support/embedded.h"
#include "support/include_bytes.h"

#include <stdint.h>

INCLUDE_BYTES(own_archive, OWN_ARCHIVE);

const char *own_source(size_t *size) {
    *size = (size_t)((uintptr_t)own_archive_end - (uintptr_t)own_archive);
    return own_archive;
}
