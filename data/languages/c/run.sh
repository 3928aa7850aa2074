#!/bin/sh
export ASAN_OPTIONS=detect_leaks=0:symbolize=0
if [ "$TRACE$SAMPLE" ]; then
    frames='stack_trace_format="  at %s:%l"'
    export ASAN_OPTIONS="detect_leaks=0:handle_abort=1:handle_sigill=1:$frames"
    export UBSAN_OPTIONS="print_stacktrace=1:$frames"
fi
[ "$WHOLE_PROGRAM" ] && exec "$DRIVER/program" "$@"
exec "$DRIVER/driver" "$DRIVER/libsolution.so"
