#!/usr/bin/env bash
# Puts conda-forge's Go, Kotlin and .NET in the folder that is named, for `make test-all` and
# `make lint`. Debian's Go and Kotlin are too old for what people write today, and it has no .NET.
set -euo pipefail
folder=$(realpath -m "$1")
[ ! -e "$folder/bin/dotnet" ] || exit 0

if ! command -v micromamba >/dev/null; then
    for tool in go kotlinc dotnet; do
        command -v $tool >/dev/null && continue
        echo "$tool is missing. Put go, kotlinc and dotnet on PATH, or install micromamba to fetch them." >&2
        exit 1
    done
    exit 0
fi
echo 'Installing go, kotlin and dotnet-sdk from conda-forge'
from=(--yes --quiet --prefix "$folder" --override-channels --channel conda-forge)
rm -rf "$folder"
micromamba create "${from[@]}" 'go-nocgo>=1.22' 'dotnet-sdk>=8'
micromamba install "${from[@]}" --no-deps 'kotlin>=1.9' # the system's JDK serves
ln -s ../lib/dotnet/dotnet "$folder/bin/dotnet"
