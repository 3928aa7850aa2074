#!/bin/sh
# C has no namespaces, but compiles quickly: each edit is a library, and one more loads the chosen.
[ -z "$WHOLE_PROGRAM" ] || exit 1
sh "$DRIVER/build.sh" || exit 1
edits=$(ls ../edits)
# shellcheck source=data/languages/c/native.sh
. "$DRIVER/native.sh"
compiler=gcc entry=entry.c checks='' whole_library='' FLAGS="-O0 -w -pipe $FLAGS"
for number in $edits; do
    cp "../edits/$number" "$MAIN"
    supply_uthash
    compile_as -std=gnu2x 2>/dev/null && mv "$DRIVER/libsolution.so" "../edits/$number.so"
done
[ -f ../edits/0.so ] && gcc -shared -fPIC "$DRIVER/sift.c" -ldl -o "$DRIVER/libsolution.so"
