"""What the tests of "Your code" share."""
import json
import subprocess
from pathlib import Path
from typing import Any, Dict, List, Tuple

from selenium.webdriver import Keys

from browser import Browser
from case import Case
from wording import ROOT

PYTHON_PAGE = "play-python.html"

# A verdict and its cause. In the lab, those of each part follow the whole.
Verdicts = List[Tuple[str, str]]


def sample(path: str) -> str:
    return str((ROOT / path).read_text())


def open_editor(page: Browser, file: str, address: str = "editor=1",
                **how: Any) -> None:
    page.open(file, address, **how)
    page.wait_for(".cm-line")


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
    assert not page.texts("#desk-note, #words-remark") or page.text(
        "#desk-note").startswith("This replaced"), "it was not opened"
    page.click("#check")
    return wait_for_verdicts(page)


def report_of_program(path: Path) -> Dict[str, Any]:
    return dict(json.loads(subprocess.run(
        ["ladder", "check", str(path), "--json"],
        capture_output=True).stdout))


def verdicts_in(report: Dict[str, Any]) -> Verdicts:
    return [(each["verdict"], each["cause"] or "")
            for each in [report, *(report.get("parts") or [])]]


class CodeCase(Case):
    """Each test starts with no saved code."""

    def tearDown(self) -> None:
        super().tearDown()
        self.page.run("localStorage.clear()")

    def give(self, name: str, source: str) -> None:
        Path(name).write_text(source)
        choose_file(self.page, Path(name))

    def check(self, name: str, source: str) -> Verdicts:
        Path(name).write_text(source)
        return check_in_page(self.page, Path(name))

    def paste(self, source: str) -> None:
        """Over all that is in the editor."""
        self.page.run("document.querySelector('.cm-content').focus()")
        self.page.copy(source)
        self.page.hold(Keys.CONTROL, "a")
        self.page.hold(Keys.CONTROL, "v")

    def first_line(self) -> str:
        return str(self.page.texts(".cm-line")[0])

    def reload(self) -> None:
        self.page.driver.refresh()
        self.page.wait_for(".cm-line")
