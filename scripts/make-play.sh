#!/usr/bin/env bash
# Writes build/play.html: the page of `trace --html`, with the searches and the checker as
# WebAssembly in place of a trace. `make play` first builds what this takes from build/.
set -euo pipefail
shopt -s extglob globstar
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=scripts/packing.sh
. scripts/packing.sh

# bench/watch/play/ has stand-ins for escape.c and utf8proc.
compile() {
    clang --target=wasm32-wasi -std=c11 -D_XOPEN_SOURCE=700 -Werror=implicit -Os -flto -fvisibility=hidden \
        -Ibench/watch/play -Ibench -Isolvers -Isolvers/include \
        solvers/*.c solvers/{core,neighbors,questions}/!(escape).c \
        bench/words/families/{draft,random,sample,shapes,tree}.c "$@" \
        -nostartfiles -Wl,--no-entry,--export-dynamic,--export=malloc,--export=free,--strip-all \
        -Wl,--import-undefined,--stack-first,-z,stack-size=2097152
}

compile bench/watch/play/exports.c -o "$scratch/library.wasm" &
build/describe rules >"$scratch/rules.c"
compile bench/check/core/**/*.c bench/words/families/english.c bench/browser/wasm/*.c \
    "$scratch/rules.c" -Wl,--export={allocate,vector_new,vector_add} -o "$scratch/core.wasm"
wait $!
modules=$(install_libraries page)

browser=bench/browser
{
    echo "<script type=\"text/plain\" id=\"english\">$(cat data/english.txt)</script>"
    echo "<script type=\"text/plain\" id=\"engine\">"
    echo "const LIBRARY_CODE = '$(base64 <"$scratch/library.wasm" | tr -d '\n')';"
    echo "const ENGLISH_SIZES = '$(tr -d '\n' <data/english.sizes)';"
    cat bench/watch/play/*.js
    echo "</script><script type=\"text/plain\" id=\"sandbox\">'use strict';"
    cat $browser/unpack.js $browser/worker/*.js
    echo '</script><script type="application/json" id="facts">'
    build/describe facts | sed 's/</\\u003c/g'
    echo '</script>'
    pack core.wasm <"$scratch/core.wasm"
    pack ko.mo <build/bench/ko.mo
    bundle "$modules" $browser/libraries/page/editor.mjs | pack editor
    bundle "$modules" $browser/libraries/page/javascript.mjs | pack javascript
    echo "<style>$(cat $browser/page/panel.css)</style>"
    cat $browser/page/panel.html
    echo "<script>'use strict';"
    cat $browser/unpack.js $browser/page/*.js
    echo '</script>'
} >"$scratch/data"
{
    notice wordladder LICENSE
    notice SCOWL data/english.copyright
    notice wasi-libc $browser/libraries/page/wasi-libc.license
    for license in "$modules"/{,@*/}!(esbuild)/LICENSE; do
        notice "$(dirname "${license#"$modules"/}")" "$license"
    done
} >"$scratch/notices"
fill build/bench/page.html build/play.html
