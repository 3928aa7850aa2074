#!/bin/sh
# The driver of a whole program in any language: one process for each request, which holds its
# arguments. The reply is the end of its output and then its exit status, all on one line.
set -f
echo ready >&4
while read -r arguments <&3; do
    {
        # A traced run is for the reader, who gets both streams in their order.
        [ -z "$TRACE" ] || exec 5>&1 >&2
        # shellcheck disable=SC2086 # the arguments are meant to split
        /bin/sh "$DRIVER/run.sh" $arguments <"$DRIVER/input" 3<&- 4>&-
        status=$?
        [ -z "$TRACE" ] || exec >&5
        printf '\n%s' "$status"
    } | tail -c 4000000 | tr '\n\000\r' '\036  ' >&4
    echo >&4
done
