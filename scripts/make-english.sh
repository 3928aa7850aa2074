#!/usr/bin/env bash
# Remakes data/english.txt and its notice from Debian's scowl package: sizes up to 35, a-z only.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
scripts/setup.sh english

cat /usr/share/dict/scowl/{english,american}-words.{10,20,35} |
    grep -axE '[a-z]+' |
    grep -vxE -f <(grep -v '^#' data/excluded.patterns) |
    sort -u >data/english.txt.new
mv data/english.txt.new data/english.txt
cp /usr/share/doc/scowl/copyright data/english.copyright
wc -l data/english.txt
