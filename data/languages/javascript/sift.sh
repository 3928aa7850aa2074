#!/bin/sh
[ -z "$WHOLE_PROGRAM$ADAPTER" ] || exit 1
case $MAIN in
*.ts) node "$DRIVER/transpile.cjs" "$(command -v tsc)" ../edits/* || exit 1 ;;
*) ! grep -qE '^(import|export) ' ../edits/0 || exit 1 ;;
esac
{ cat "$DRIVER/sift.cjs"; echo "var $FUNCTION = module.exports;"; } >"${MAIN%.*}.js"
