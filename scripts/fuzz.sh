#!/usr/bin/env bash
# Fuzzes the readers of word lists and queries for $1 seconds (default 60), from the test fixtures.
set -euo pipefail
cd "$(dirname "$0")/.."

cmake -S . -B build/fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DWORDLADDER_FUZZ=ON \
    -DCMAKE_C_FLAGS='-O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
    >/dev/null
cmake --build build/fuzz -j "$(getconf _NPROCESSORS_ONLN)" --target fuzz_input
mkdir -p build/fuzz/corpus
build/fuzz/tests/fuzz_input -max_total_time="${1:-60}" -timeout=10 -seed=1 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix=build/fuzz/ build/fuzz/corpus tests/fixtures/lists
