#include "core/escape.h"

#include <setjmp.h>
#include <stddef.h>

void wl_run_with_escape(wl_escape *escape, void (*work)(void *data), void *data) {
    sigjmp_buf landing; /* plain setjmp costs a system call on some systems */
    escape->landing = &landing;
    if (!sigsetjmp(landing, 0))
        work(data);
    escape->landing = NULL;
}

void wl_escape_now(wl_escape *escape) {
    siglongjmp(*(sigjmp_buf *)escape->landing, 1);
}
