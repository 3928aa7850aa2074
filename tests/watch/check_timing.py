"""Times Check against `ladder check`, on each right JavaScript sample.

From the top of the tree, after `make` and `make play`:
PATH=build:$PATH /usr/bin/python3 tests/watch/check_timing.py [--firefox]

The page's time lasts from the click until the verdict is shown. The two take
turns, and each figure is a median."""
import statistics
import sys
import time
from pathlib import Path

from browser import Browser, Firefox
from coding import choose_file, open_editor, report_of_program

ROUNDS = 5
SAMPLES = ("tests/fixtures/correct/programmers.js",
           "tests/fixtures/correct/leetcode.js",
           "tests/fixtures/judges/126.js", "tests/fixtures/judges/433.js",
           "data/problems/lab/solutions/right.js")
CHECK = """const [done] = arguments, start = performance.now();
const report = document.getElementById('report');
new MutationObserver((changes, observer) => {
    if (report.firstChild) {
        observer.disconnect();
        done([report.firstChild.dataset.verdict, performance.now() - start]);
    }
}).observe(report, {childList: true});
document.getElementById('check').click();"""


def seconds_in_page(page: Browser, sample: Path) -> float:
    open_editor(page, "build/play.html")
    choose_file(page, sample)
    verdict, milliseconds = page.driver.execute_async_script(CHECK)
    assert verdict == "correct", (sample, verdict)
    return float(milliseconds) / 1000


def seconds_in_program(sample: Path) -> float:
    start = time.perf_counter()
    assert report_of_program(sample)["passed"], sample
    return time.perf_counter() - start


browser = Firefox() if "--firefox" in sys.argv else Browser()
try:
    print("  page  program  ratio")
    for path in map(Path, SAMPLES):
        rounds = [(seconds_in_page(browser, path), seconds_in_program(path))
                  for _ in range(ROUNDS)]
        page, program = map(statistics.median, zip(*rounds))
        print(f"{page:4.2f} s   {program:4.2f} s  {page / program:5.2f}  "
              f"{path}")
finally:
    browser.driver.quit()
