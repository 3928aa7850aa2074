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
files '\.py$' | xargs mypy --strict --cache-dir build/mypy
files '\.c?js$' | xargs -n 1 node --check

# The two entry files are left out: they compile only around a solution.
cmake -S . -B build/lint -DWORDLADDER_PEERS=ON -DWORDLADDER_FUZZ=ON >/dev/null
files '\.(c|cpp)$' | grep -v native_entry |
    xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy -p build/lint --quiet 2>&1 |
    sed '/warnings\? generated\.$/d'
echo 'Lint found nothing.'
