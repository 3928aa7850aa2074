#!/bin/sh
export ASAN_OPTIONS=detect_leaks=0:symbolize=0
[ "$WHOLE_PROGRAM" ] && exec "$DRIVER/program" "$@"
exec "$DRIVER/driver" "$DRIVER/libsolution.so"
