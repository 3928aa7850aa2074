#!/usr/bin/env bash
# Formatting and static checks. The sample solutions in data/ and tests/fixtures/ are data.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
    find solvers bench scripts tests -path tests/fixtures -prune -o -type f -print | grep -E "$1"
}

files '\.(c|h|cpp)$' | xargs clang-format --dry-run --Werror
files '\.(sh|bash)$' | xargs shellcheck .ci/run
files '\.py$' | xargs flake8
files '\.py$' | grep -v ^tests/ | xargs mypy --strict --cache-dir build/mypy
scripts/lint-js.sh

# Left out: the two entry files, which compile only around a solution, and the peers, unless
# `make bench-peers` has installed their libraries.
peers=ON left_out=native_entry
pkg-config --exists igraph || peers=OFF left_out+='|/peers/'
cmake -S . -B build/lint -DWORDLADDER_PEERS=$peers -DWORDLADDER_FUZZ=ON >/dev/null
files '\.(c|cpp)$' | grep -vE "$left_out" |
    xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/lint --quiet 2>&1 |
    sed '/warnings\? generated\.$/d'
echo 'Lint found nothing.'
