#!/usr/bin/env bash
# Writes the playground to the file that is named: the page of `trace --html`, with the library as
# WebAssembly and the English list in place of a trace.
set -euo pipefail
shopt -s extglob
output=$(realpath -m "$1")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# exports.c stands in for escape.c, and utf8proc.h beside it for that library.
clang --target=wasm32-wasi -std=c11 -D_XOPEN_SOURCE=700 -O2 -flto -fvisibility=hidden \
    -Ibench/watch/play -Ibench -Isolvers -Isolvers/include \
    solvers/*.c solvers/{core,neighbors,questions}/!(escape).c \
    bench/words/families/{draft,random,sample,shapes,tree}.c bench/watch/play/exports.c \
    -nostartfiles -Wl,--no-entry,--export-dynamic,--export=malloc,--export=free,--strip-all \
    -Wl,--import-undefined,--stack-first,-z,stack-size=2097152 -o "$scratch/library.wasm"

{
    echo "<script type=\"text/plain\" id=\"engine\">'use strict';"
    echo "const LIBRARY_CODE = '$(base64 <"$scratch/library.wasm" | tr -d '\n')';"
    echo "const ENGLISH = \`$(cat data/english.txt)\`;"
    echo "const ENGLISH_SIZES = \`$(cat data/english.sizes)\`;"
    cat bench/watch/play/{library,lists,worker}.js
    echo '</script>'
} >"$scratch/data"
{
    echo '<details><summary data-t>Licences</summary><pre>'
    sed 's/&/\&amp;/g; s/</\&lt;/g' LICENSE data/english.copyright
    echo '</pre></details>'
} >"$scratch/notices"

cmake -DOUTPUT="$scratch/page.html" -P scripts/cmake/page.cmake
sed -e "/^<!-- data -->$/r $scratch/data" -e "/^ *<!-- notices -->$/r $scratch/notices" \
    "$scratch/page.html" >"$scratch/play.html"
mkdir -p "$(dirname "$output")"
mv "$scratch/play.html" "$output"
echo "Wrote $1: open it in a browser, or post it anywhere."
