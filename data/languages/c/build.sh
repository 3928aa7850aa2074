#!/bin/sh
# shellcheck source=data/languages/c/native.sh
. "$DRIVER/native.sh"
build_native gcc entry.c -std=gnu17 -std=gnu2x
