"""The page and `ladder check` give each sample the same verdict and cause.

same_verdicts.py [--all] [--firefox]. Without --all, it leaves out the Python
samples that take long: most of the lab's, and those that pass a time limit.
"""
import sys
import unittest
from pathlib import Path
from typing import List

from browser import Browser, Firefox
from coding import (PYTHON_PAGE, CodeCase, check_in_page, open_editor,
                    report_of_program, verdicts_in)
from wording import ROOT

FOLDERS = ("data/pitfalls", "data/problems/lab/solutions",
           "data/problems/leetcode*/solutions",
           "data/problems/programmers/solutions", "tests/fixtures/correct",
           "tests/fixtures/judges", "tests/fixtures/lab/*",
           "tests/fixtures/oddities", "tests/fixtures/places",
           "tests/fixtures/rare")


def takes_long(path: Path) -> bool:
    return path.suffix == ".py" and (
        b"SLOW" in path.read_bytes() or "/tests/fixtures/" in str(path)
        and path.parent.name not in ("correct", "oddities"))


def samples() -> List[Path]:
    found = [path for folder in FOLDERS for suffix in ("js", "py")
             for path in sorted(ROOT.glob(f"{folder}/*.{suffix}"))]
    return [path for path in found + sorted(
        ROOT.glob("data/problems/lab/starter/searches.[jp][sy]"))
        if "--all" in sys.argv or not takes_long(path)]


class SameVerdicts(CodeCase):
    browser = Firefox if "--firefox" in sys.argv else Browser

    def compare(self, path: Path) -> None:
        report = report_of_program(path)
        found = check_in_page(self.page, path)
        print("same" if found == verdicts_in(report) else verdicts_in(report),
              path.name, found, flush=True)
        self.assertEqual(found, verdicts_in(report))
        self.see("#report.stale")
        if report["verdict"] == "correct" and not report.get("parts"):
            self.see("#report h3 span",
                     f"{report['problem']}, {report['cases']} cases")

    def test_each_sample(self) -> None:
        open_editor(self.page, PYTHON_PAGE)
        self.assertGreater(len(samples()), 50)
        for path in samples():
            with self.subTest(str(path.relative_to(ROOT))):
                self.compare(path)


unittest.main(argv=sys.argv[:1])
