#!/usr/bin/env bash
# Redraws docs/figures from the charts that `make bench` left in build/results, and from traces.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/setup.sh test-all
figures=$PWD/docs/figures
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cp build/results/{overview,question-1,question-4,question-5,tree-depth-memory}.svg "$figures"

draw() {
    build/ladder trace "$2" "$3" -w "$4" -s dfs-backtrack --dot "$scratch/graph.dot"
    grep -v '^ *label=' "$scratch/graph.dot" | neato -Tsvg -Gperipheries=0 -Elen=1.1 -Gnormalize=true -o "$figures/$1.svg"
}
draw example hit cog hot,dot,dog,lot,log,cog
draw detour aaa abb abb,aca,aba

(export PATH=$PWD/build:$PATH && cd "$scratch" &&
    ladder trace hit cog -w hot,dot,dog,lot,log,cog -s bfs-level,dfs-backtrack --html out.html)
make play && cp build/play.html "$scratch"
PYTHONPATH=tests/watch /usr/bin/python3 -B - "$scratch" "$figures" <<'EOF'
import sys
from browser import Browser
from coding import open_editor, sample

scratch, figures = sys.argv[1:]
browser = Browser()
for page, address, figure in (("out", "at=22&code=dfs-backtrack", "replay"),
                              ("play", "example=three-ways&at=400", "playground")):
    browser.open(f"{scratch}/{page}.html", address)
    browser.driver.save_screenshot(f"{figures}/{figure}.png")
lab = sample("data/problems/lab/solutions/right.js")
open_editor(browser, f"{scratch}/play.html")
browser.drop("searches.js", lab.replace("return steps + 1", "return steps"))
browser.until(lambda: "const NO_LADDER = -1;" in browser.texts(".cm-line"))
browser.click("#check")
browser.wait_for(".load")
browser.click(".load")
browser.wait_for(".astray")
browser.driver.save_screenshot(f"{figures}/your-code.png")
browser.driver.quit()
EOF
