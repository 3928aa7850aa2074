/* What the core and the library take from the program around them, and need no host for. */
#include "../../../solvers/core/escape.h"
#include "browser/wasm/host.h"
#include "support/require.h"

void require(wl_error error) {
    if (error)
        host_fail(wl_error_message(error));
}

/* The core uses the library only to make word lists, with no budget to run out of. */
void wl_run_with_escape(wl_escape *escape, void (*work)(void *data), void *data) {
    (void)escape;
    work(data);
}

void wl_escape_now(wl_escape *escape) {
    (void)escape;
    host_fail("a search for a test case gave up");
}
