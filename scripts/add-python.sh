#!/usr/bin/env bash
# Writes build/play-python.html: build/play.html, with Pyodide to run Python.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=scripts/packing.sh
. scripts/packing.sh

modules=$(install_libraries python)
own=bench/browser/libraries/python
{
    bundle "$modules" $own/python.mjs --external:{'node:*',ws} --define:import.meta.url='"file:///"' | pack python
    pack pyodide.asm.wasm <"$modules/pyodide/pyodide.asm.wasm"
    pack python_stdlib.zip <"$modules/pyodide/python_stdlib.zip"
    pack page_driver.py <bench/browser/worker/page_driver.py
} >"$scratch/data"
for license in "$own"/*.license; do
    notice "$(basename "$license" .license)" "$license"
done >"$scratch/notices"
fill build/play.html build/play-python.html
