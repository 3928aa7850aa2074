#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [TARGET...]]. Fuzzes each parser in tests/fuzz, or those that are named.
# They share the seconds (default 60), and start from the project's own sample files.
set -euo pipefail
cd "$(dirname "$0")/.."

seeds_of() {
    case $1 in
    hand_ins) echo tests/fixtures/hand-in-names ;;
    lists) echo tests/fixtures/lists ;;
    output) echo tests/fixtures/outputs ;;
    problem) echo data/problems ;;
    queries) echo tests/fixtures/queries ;;
    sheet) echo tests/fixtures/gradebooks ;;
    esac
}

seconds=${1:-60}
targets=("${@:2}")
if [ ${#targets[@]} = 0 ]; then
    for source in tests/fuzz/*.c; do targets+=("$(basename "$source" .c)"); done
fi

cmake -S . -B build/fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None -DWORDLADDER_FUZZ=ON \
    -DCMAKE_C_FLAGS='-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
    >/dev/null
cmake --build build/fuzz -j "$(getconf _NPROCESSORS_ONLN)" --target "${targets[@]/#/fuzz_}"

# GLib only warns of a broken precondition, and its own allocator hides leaks.
export G_DEBUG=fatal-criticals G_SLICE=always-malloc
for target in "${targets[@]}"; do
    echo "Fuzzing $target"
    mkdir -p "build/fuzz/corpus/$target"
    read -ra seeds <<<"$(seeds_of "$target")"
    "build/fuzz/tests/fuzz_$target" -max_total_time=$(((seconds - 1) / ${#targets[@]} + 1)) \
        -timeout=10 -seed=1 -verbosity=0 -close_fd_mask=2 -print_final_stats=1 -artifact_prefix="build/fuzz/$target-" \
        "build/fuzz/corpus/$target" "${seeds[@]}"
done
