#!/usr/bin/env bash
# ESLint on all the JavaScript, and the type checker on the JSDoc types of the source.
set -euo pipefail
cd "$(dirname "$0")/.."
# Where Debian keeps ESLint's modules; a node from elsewhere does not look there.
export NODE_PATH=/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}

scripts_in() {
    find "$@" -path tests/fixtures -prune -o -path data/pitfalls -prune -o -path data/problems -prune \
        -o -type f \( -name '*.js' -o -name '*.cjs' \) -print
}

check_types() {
    tsc --allowJs --checkJs --noEmit --strict --target es2022 --moduleResolution node \
        --typeRoots scripts/no-types "$@"
}

scripts_in bench data scripts tests data/problems/*/starter | xargs eslint --format unix --max-warnings 0
for driver in $(scripts_in bench data data/problems/*/starter/check.js | grep -v -e bench/watch/ -e bench/browser/ -e /report/page/ -e /self_test); do
    check_types --lib es2022 scripts/node.d.ts "$driver"
done
check_types --lib es2022,dom,dom.iterable bench/measure/report/page/report.js
page=bench/watch/page browser=bench/browser
scripts_in bench/watch $browser | xargs clang-format --dry-run --Werror
shared=("$page/types.d.ts" "$browser/types.d.ts" "$browser/unpack.js")
check_types --lib es2022,dom,dom.iterable {$page,$browser/page}/*.js "${shared[@]}"
check_types --lib es2022,webworker $browser/worker/*.js "${shared[@]}"
check_types --lib es2022,webworker bench/watch/play/*.{js,d.ts} $page/types.d.ts
