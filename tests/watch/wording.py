"""Finds the English texts of the page's own."""
import html
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def read(*patterns):
    return "\n".join(path.read_text() for pattern in patterns
                     for path in sorted(ROOT.glob(pattern)))


def page_texts():
    scripts = read("bench/watch/page/*.js", "bench/watch/play/*.js",
                   "bench/browser/*/*.js")
    before = (r"\bt\(|Refusal\(\s*[\w']+,|refuse\("
              r"|\bnote\(|\bwarn\([^,]+,[^,]+,"
              r"|text:|title:|reason:|summary:|explanation:")
    texts = re.findall(rf"(?:{before})\s*'([^']+)'", scripts)
    markup = read("bench/watch/page/*.html", "bench/browser/page/*.html")
    texts += [" ".join(html.unescape(text).split())
              for text in re.findall(r"data-t>([^<]+)<", markup)]
    texts += re.findall(r'(?:aria-label|placeholder)="([^"]+)"', markup)
    return set(texts)
