#!/bin/sh
# shellcheck source=data/languages/c/native.sh
. "$DRIVER/native.sh"
# Later standards add names, such as ssize, that older files use for their own globals. UVa has
# C++11, and with it gets().
[ "$PRELUDE" ] || build_native g++ entry.cpp -std=gnu++17 -std=gnu++20 -std=gnu++2b ${WHOLE_PROGRAM:+-std=gnu++11}
shown_try=2
build_native g++ entry.cpp -std=gnu++20 '-std=gnu++2b -DEVERY_HEADER_' '-std=gnu++17 -DEVERY_HEADER_'
