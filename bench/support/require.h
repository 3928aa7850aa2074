/* Apart from console.h, so that code that also runs in the playground needs no GLib. */
#ifndef SUPPORT_REQUIRE_H
#define SUPPORT_REQUIRE_H

#include "wordladder.h"

/* Fails with the library's message, unless `error` is WL_OK. */
void require(wl_error error);

#endif
