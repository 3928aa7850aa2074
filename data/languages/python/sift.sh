#!/bin/sh
# Its imports stay, so that the driver loads them once for all edits.
{ grep -E '^(import|from) [^(\;]*$' ../edits/0; cat "$DRIVER/sift.py"; } >"$MAIN"
exec sh "$DRIVER/build.sh"
