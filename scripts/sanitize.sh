#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UBSan, then the threads test under ThreadSanitizer.
# Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."

# -g1 gives the reports their files and lines, and compiles faster than -g.
build() {
    local folder=$1 sanitizers=$2 target=$3
    shift 3
    cmake -S . -B "$folder" -DCMAKE_BUILD_TYPE=None "$@" \
        -DCMAKE_C_FLAGS="-O1 -g1 -fsanitize=$sanitizers -fno-sanitize-recover=all" >/dev/null
    cmake --build "$folder" -j "$(getconf _NPROCESSORS_ONLN)" --target "$target"
}

# GCC 12's sanitizers cannot cope with the address randomization of recent kernels.
steady=(env)
if setarch -R true 2>/dev/null; then steady=(setarch -R); fi

build build/asan address,undefined tests "$@"
(cd build/asan && "${steady[@]}" ctest --verbose -j "$(getconf _NPROCESSORS_ONLN)")
build build/tsan thread test_threads "$@"
"${steady[@]}" build/tsan/tests/test_threads
