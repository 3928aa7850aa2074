#!/usr/bin/env bash
# The lab's self-checks, and what it supplies to a student's code. Each is a program of its own.
set -euo pipefail
cd "$(dirname "$0")/../data/problems/lab"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for folder in starter supplied; do
    mypy --strict --cache-dir "$scratch" "$folder"/*.py
    javac -Xlint:all,-serial -Werror -d "$scratch" "$folder"/*.java
done
flags=(-Wall -Wextra -Werror -Isupplied)
cc -std=c99 "${flags[@]}" -fsyntax-only starter/check.c supplied/lab.c
c++ -x c++ -std=c++17 "${flags[@]}" -fsyntax-only starter/check.c supplied/lab.cpp
# The self-check prints a crash just before it exits, and keeps a stack address only as a number.
clang-tidy --quiet --checks=-bugprone-signal-handler,-clang-analyzer-core.StackAddressEscape \
    starter/check.c supplied/lab.c -- -std=c99 -Isupplied 2>&1 | sed '/warnings\? generated\.$/d'
