#!/bin/sh
leaks=detect_leaks=0
if [ "$LEAKS" ]; then
    # A leak must not end a program before its output is flushed. A function is checked as it answers.
    leaks="detect_leaks=1:exitcode=0:abort_on_error=1:leak_check_at_exit=$((${#WHOLE_PROGRAM} > 0))"
    [ "$SANITIZE" ] || export LSAN_OPTIONS="$leaks:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0"
fi
export ASAN_OPTIONS="$leaks:symbolize=0"
if [ "$TRACE$SAMPLE" ]; then
    frames='stack_trace_format="  at %s:%l"'
    export ASAN_OPTIONS="$leaks:handle_abort=1:handle_sigill=1:$frames"
    export UBSAN_OPTIONS="print_stacktrace=1:$frames"
fi
[ "$WHOLE_PROGRAM" ] && exec "$DRIVER/program" "$@"
exec "$DRIVER/driver" "$DRIVER/libsolution.so"
