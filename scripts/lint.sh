#!/usr/bin/env bash
# Formatting and static checks. The pitfalls, the wrong samples and tests/fixtures/ are data.
set -euo pipefail
cd "$(dirname "$0")/.."

files() {
    find solvers bench scripts tests data/languages data/problems -path tests/fixtures -prune \
        -o -path '*/solutions/wrong*' -prune -o -type f -print | grep -E "$1"
}

files '\.(c|h|cpp|hpp)$' | xargs clang-format --dry-run --Werror
files '\.(sh|bash)$' | xargs shellcheck -x .ci/*
files '\.py$' | xargs flake8
files '\.py$' | grep -v -e ^tests/ -e ^data/problems/ | xargs mypy --strict --cache-dir build/mypy
scripts/lint-js.sh
scripts/lint-lab.sh
scripts/lint-languages.sh

# Left out: what compiles only around a solution or with its problem, and the peers, unless
# `make bench-peers` has installed their libraries.
peers=ON left_out='/entry\.c|^data/problems/|self_test'
pkg-config --exists igraph || peers=OFF left_out+='|/peers/'
cmake -S . -B build/lint -DWORDLADDER_PEERS=$peers -DWORDLADDER_FUZZ=ON >/dev/null
# At its default depth, the analyzer spends most of ten minutes on the paths through cleanups and asserts.
depth=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=30000})
files '\.(c|cpp)$' | grep -vE "$left_out" |
    xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/lint --quiet "${depth[@]}" 2>&1 |
    sed '/warnings\? generated\.$/d'
echo 'Lint found nothing.'
