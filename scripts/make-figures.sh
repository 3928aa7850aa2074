#!/usr/bin/env bash
# Redraws docs/figures from the charts that `make bench` left in build/results, and from traces.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh test-all
figures=$PWD/docs/figures
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp build/results/{english-work,question-1,question-4,question-5}.svg "$figures"

draw() {
    build/ladder trace "$2" "$3" -w "$4" -s dfs-backtrack --dot "$scratch/graph.dot"
    grep -v '^ *label=' "$scratch/graph.dot" | neato -Tsvg -Gperipheries=0 -Elen=1.1 -Gnormalize=true -o "$figures/$1.svg"
}
draw example hit cog hot,dot,dog,lot,log,cog
draw detour aaa abb abb,aca,aba

build/ladder trace hit cog -w hot,dot,dog,lot,log,cog -s bfs-level,dfs-backtrack \
    --html "$scratch/replay.html"
browser=(chromium --headless --disable-gpu --disable-background-networking --hide-scrollbars
    --disable-component-update "--user-data-dir=$scratch/profile" '--window-size=1100,680')
[ "$(id -u)" != 0 ] || browser+=(--no-sandbox)
"${browser[@]}" "--screenshot=$figures/replay.png" "file://$scratch/replay.html#22" 2>/dev/null
