#!/bin/sh
[ -z "$WHOLE_PROGRAM" ] || exit 1
case $MAIN in
*.ts) [ -z "$ADAPTER" ] && node "$DRIVER/transpile.cjs" "$(command -v tsc)" ../edits/* || exit 1 ;;
*) ! grep -qE '^(import|export) ' ../edits/0 || exit 1 ;;
esac
# An adapter sees the names of the file that it follows, so each edit gets its own.
if [ "$ADAPTER" ]; then
    for edit in ../edits/*; do { echo ';'; cat "$ADAPTER"; } >>"$edit"; done
    : >"$ADAPTER"
fi
{ cat "$DRIVER/sift.cjs"; echo "var $FUNCTION = module.exports;"; } >"${MAIN%.*}.js"
