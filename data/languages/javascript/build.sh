#!/bin/sh
# A function's syntax is checked when its driver starts.
[ "$WHOLE_PROGRAM" ] || exit 0
start=${MAIN:-$(printf %s "$SOURCES" | head -n 1)}
if grep -qE '^(import|export) ' "$start"; then
    cp "$start" "${start%.*}.mjs"
    start=${start%.*}.mjs
fi
printf %s "$CODE/$start" >"$DRIVER/start"
node --check "$start" || exit 1
