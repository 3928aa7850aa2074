#!/usr/bin/env bash
# Remakes data/english.txt and its notice from Debian's scowl package: sizes up to 35, a-z only.
# Each line of data/english.sizes is the smallest size that has the word on that line.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
scripts/setup.sh english

sized=$(for size in 10 20 35; do
    cat /usr/share/dict/scowl/{english,american}-words.$size |
        grep -axE '[a-z]+' |
        grep -vxE -f <(grep -v '^#' data/excluded.patterns) |
        sed "s/$/ $size/"
done | sort | awk '!seen[$1]++')
cut -d' ' -f1 <<<"$sized" >data/english.txt
cut -d' ' -f2 <<<"$sized" >data/english.sizes
cp /usr/share/doc/scowl/copyright data/english.copyright
wc -l data/english.txt
