#!/usr/bin/env python3
"""Tests the checker: breaks correct solutions one small change at a time.

Usage: mutate.py LADDER [EVERY]. Fails unless every mutant that `ladder check`
passes is listed, with the reason that it is still right, in
equivalent-mutants.txt. With EVERY, only one mutant in that many is checked.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Dict, Iterator, Tuple

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"
ORIGINALS = ["programmers.c", "programmers.cpp", "programmers.java",
             "programmers.js", "programmers.py", "leetcode.js", "leetcode.py"]
SWAPS = {" < ": [" <= ", " > "], " <= ": [" < ", " > "],
         " > ": [" >= ", " < "], " == ": [" != ", " <= ", " >= "],
         " != ": [" == ", " < "], " === ": [" !== ", " <= ", " >= "],
         " !== ": [" === ", " < "], " && ": [" || "], " and ": [" or "],
         " + ": [" - "], " += ": [" = "], "popleft": ["pop"],
         "poll()": ["pollLast()"]}
RIGHT = {"correct", "slow"}
CAUGHT = {"wrong", "crash", "slow", "build-error"}


def changes_to(line: str) -> Iterator[str]:
    for old, replacements in SWAPS.items():
        for found in re.finditer(re.escape(old), line):
            for new in replacements:
                yield line[:found.start()] + new + line[found.end():]
    for found in re.finditer(r"\b\d+\b", line):
        for shift in (-1, 1):
            number = str(int(found.group()) + shift)
            yield line[:found.start()] + number + line[found.end():]
    if line.strip() and not line.rstrip().endswith(("{", "}", "};", ":")):
        yield ""


def mutants_of(name: str) -> Iterator[Tuple[str, str]]:
    """Yields a description and a source text for each."""
    lines = (FIXTURES / "correct" / name).read_text().split("\n")
    for number, line in enumerate(lines):
        if line.startswith(("#include", "import", "from", "using")):
            continue
        for changed in changes_to(line):
            yield (f"{name}:{number + 1}: {changed.strip() or '(dropped)'}",
                   "\n".join(lines[:number] + [changed] + lines[number + 1:]))


def verdicts_of(ladder: str, every: int) -> Dict[str, str]:
    described: Dict[str, str] = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in ORIGINALS:
            for description, text in list(mutants_of(name))[::every]:
                path = Path(folder, f"{len(described)}-{name}")
                path.write_text(text)
                described[str(path)] = description
        output = subprocess.run(
            [ladder, "check", folder, "--json", "--sanitize"],
            stdout=subprocess.PIPE, text=True).stdout
    verdicts = [json.loads(line) for line in output.splitlines()]
    if len(verdicts) != len(described):
        sys.exit("the checker did not judge every mutant")
    return {described[each["path"]]: each["verdict"] for each in verdicts}


def main(ladder: str, every: str = "1") -> int:
    verdicts = verdicts_of(ladder, int(every))
    listed = (FIXTURES / "equivalent-mutants.txt").read_text().splitlines()
    equivalent = {line for line in listed if line in verdicts}
    print(len(verdicts), "mutants:", dict(Counter(verdicts.values())))
    problems = [f"{verdict}: {mutant}" for mutant, verdict in verdicts.items()
                if verdict not in (RIGHT if mutant in equivalent else CAUGHT)]
    print("\n".join(problems) or "Every survivor is listed as equivalent.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
