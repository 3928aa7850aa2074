#!/usr/bin/env bash
# Puts conda-forge's Go, Kotlin, .NET and Firefox driver in the folder that is named, for
# `make test-all` and `make lint`. Debian's Go and Kotlin are too old for what people write today,
# and it has neither of the others.
set -euo pipefail
folder=$(realpath -m "$1")
[[ ! -e $folder/bin/dotnet || ! -e $folder/bin/geckodriver ]] || exit 0

if ! command -v micromamba >/dev/null; then
    for tool in go kotlinc dotnet geckodriver; do
        command -v $tool >/dev/null && continue
        echo "$tool is missing. Put it on PATH, or install micromamba to fetch it." >&2
        exit 1
    done
    exit 0
fi
echo 'Installing go, kotlin, dotnet-sdk and geckodriver from conda-forge'
from=(--yes --quiet --prefix "$folder" --override-channels --channel conda-forge)
rm -rf "$folder"
micromamba create "${from[@]}" 'go-nocgo>=1.22' 'dotnet-sdk>=8' geckodriver
micromamba install "${from[@]}" --no-deps 'kotlin>=1.9' # the system's JDK serves
ln -s ../lib/dotnet/dotnet "$folder/bin/dotnet"
