"""Times the playground: /usr/bin/python3 tests/watch/timing.py build/play.html

A rerun lasts from a keystroke until the new picture is laid out."""
import statistics
import sys

from browser import Browser

RERUNS = """const [targets, done] = arguments;
const main = document.querySelector('main'), times = [];
const to = document.getElementById('to');
function next() {
    if (times.length === targets.length)
        return done(times);
    const start = performance.now();
    to.value = targets[times.length];
    to.dispatchEvent(new Event('input'));
    new MutationObserver((changes, observer) => {
        observer.disconnect();
        main.getBoundingClientRect();
        times.push(performance.now() - start);
        setTimeout(next, 100);
    }).observe(main, {attributes: true});
}
next();"""

browser = Browser()
for begin, target in ("cold", "warm"), ("black", "zebra"):
    browser.open(sys.argv[1], f"from={begin}&to={target}")
    times = browser.driver.execute_async_script(RERUNS, [target] * 21)
    print(f"{statistics.median(times):.0f} ms, the median of 21:",
          browser.text("#verdict"))
browser.driver.quit()
