#!/usr/bin/env bash
# Puts conda-forge's NetworKit in the folder that is named, for `make bench-peers`. Debian has none.
# Only its C++ library and headers are used, so Python stays out. The race goes on without it.
set -euo pipefail
folder=$(realpath -m "$1")

if compgen -G "$folder/lib/python*/site-packages/libnetworkit.*" >/dev/null; then
    exit 0
elif ! command -v micromamba >/dev/null; then
    echo 'Going on without NetworKit: it is installed with micromamba, which is not here.' >&2
elif ! micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
    --no-deps networkit=11.2 libstdcxx libgcc; then
    rm -rf "$folder"
    echo 'Going on without NetworKit: micromamba could not install it.' >&2
fi
