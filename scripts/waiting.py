#!/usr/bin/env python3
"""How long do users wait? Races two builds of ladder on the same work.

It fails if the two give different verdicts or scores. docs/performance.md has
the method.
"""
import argparse
import itertools
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Dict, Iterator, List, Tuple

ROOT = Path(__file__).resolve().parent.parent
FIXTURES, PITFALLS = ROOT / "tests" / "fixtures", ROOT / "data" / "pitfalls"
RIGHT = sorted((FIXTURES / "correct").glob("programmers.*"))
RIGHT_IN_OTHERS = sorted((FIXTURES / "languages").glob("programmers.*"))
Results = Dict[str, Tuple[str, float]]  # a verdict and a score for each file


def pitfalls(*marks: str) -> List[Path]:
    """Those for Programmers whose first line has one of the marks."""
    texts = {path: path.read_text(encoding="utf-8")
             for path in sorted(PITFALLS.iterdir())}
    return [path for path, text in texts.items() if " solution(" in text
            and any(mark in text.split("\n")[0] for mark in marks)]


def make_class(folder: Path, students: int) -> None:
    """Of each 30 students, 20 are right, 7 are wrong and 3 are slow."""
    right, wrong, slow = (
        itertools.cycle(paths) for paths in
        (RIGHT, pitfalls("WRONG", "CRASH"), pitfalls("SLOW")))
    kinds: Iterator[Iterator[Path]] = itertools.cycle(
        [right] * 20 + [wrong] * 7 + [slow] * 3)
    for number in range(students):
        source = next(next(kinds))
        comment = "#" if source.suffix == ".py" else "//"
        # Identical files would be run only once.
        Path(folder, f"student{number}{source.suffix}").write_text(
            f"{source.read_text(encoding='utf-8')}{comment} {number}\n",
            encoding="utf-8")


def run(command: List[str], out: Path) -> Tuple[float, Results]:
    shutil.rmtree(out, ignore_errors=True)
    started = time.perf_counter()
    done = subprocess.run([*command, "--problem", "programmers", "--json"],
                          capture_output=True, text=True)
    seconds = time.perf_counter() - started
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    if not lines:
        sys.exit(f"{' '.join(command)} failed: {done.stderr}")
    return seconds, {line.get("student", "the file"):
                     (line["verdict"], line.get("score", 0)) for line in lines}


def race(programs: List[str], name: str, arguments: List[str], rounds: int,
         out: Path) -> bool:
    """Prints a row. Returns whether the programs agree."""
    times: List[List[float]] = [[], []]
    results: List[Results] = [{}, {}]
    for number in range(rounds):
        for side in (number % 2, 1 - number % 2):
            seconds, results[side] = run([programs[side], *arguments], out)
            times[side].append(seconds)
    if any(verdict == "not-run" for verdict, _ in results[1].values()):
        print(f"{name:32} cannot be run here")
        return results[0] == results[1]
    ratios = [old / new for old, new in zip(*times)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}" if rounds > 1 else "-"
    print(f"{name:32}{statistics.median(times[0]):9.2f} s"
          f"{statistics.median(times[1]):9.2f} s"
          f"{statistics.median(ratios):9.2f}×  {spread}", flush=True)
    for who, before in results[0].items():
        if results[1].get(who) != before:
            print(f"  {who} had {before}, and now has {results[1].get(who)}")
    return results[0] == results[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs=2, help="the old, then the new")
    parser.add_argument("--rounds", type=int, default=5,
                        help="for each file; 0 leaves the files out")
    parser.add_argument("--students", type=int, default=300,
                        help="in the class; 0 leaves it out")
    given = parser.parse_args()
    files = {f"check, a right {path.suffix} file": path
             for path in RIGHT + RIGHT_IN_OTHERS}
    files["check, a .py file that hangs"] = PITFALLS / "never-gives-up.py"
    print(f"{'work':32}{'before':>11}{'now':>11}{'speed-up':>10}  range")
    with tempfile.TemporaryDirectory() as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "graded")
        agreed = [race(given.programs, name, ["check", str(path)],
                       given.rounds, out)
                  for name, path in files.items() if given.rounds > 0]
        if given.students > 0:
            folder.mkdir()
            make_class(folder, given.students)
            agreed.append(
                race(given.programs, f"grade, a class of {given.students}",
                     ["grade", str(folder), "--out", str(out)], 1, out))
    if not all(agreed):
        sys.exit("The two programs disagree.")


if __name__ == "__main__":
    main()
