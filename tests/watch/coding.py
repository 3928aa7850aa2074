"""What the tests of "Your code" share."""
import json
import subprocess
from pathlib import Path
from typing import Any, List, Tuple

from browser import Browser

PYTHON_PAGE = "play-python.html"

# A verdict and its cause. In the lab, those of each part follow the whole.
Verdicts = List[Tuple[str, str]]


def open_editor(page: Browser, file: str, address: str = "editor=1",
                **how: Any) -> None:
    page.open(file, address, **how)
    page.until(lambda: page.all(".cm-line"))


def choose_file(page: Browser, path: Path) -> None:
    page.one("#file").send_keys(str(path.resolve()))
    page.until(lambda: page.value("#file") == "")


def wait_for_verdicts(page: Browser) -> Verdicts:
    page.wait_for("#report > *")
    return [(verdict, cause) for verdict, cause in page.run(
        """return [...document.querySelectorAll('#report article')]
        .map(({dataset}) => [dataset.verdict, dataset.cause])""")]


def check_in_page(page: Browser, path: Path) -> Verdicts:
    choose_file(page, path)
    page.click("#check")
    return wait_for_verdicts(page)


def check_in_program(path: Path, *options: str) -> Verdicts:
    whole = json.loads(subprocess.run(
        ["ladder", "check", str(path), "--json", *options],
        capture_output=True).stdout)
    return [(each["verdict"], each["cause"] or "")
            for each in [whole, *(whole.get("parts") or [])]]
