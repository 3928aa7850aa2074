#!/usr/bin/env python3
"""Measures `check --fix` on a seeded sample of the slips of mutate.py.

Usage: plant-slips.py LADDER COUNT [OPTION OF CHECK]...
"""
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any, Dict, List

from mutate import ORIGINALS, mutants_of

SEED = 1


def outcome_of(verdict: Dict[str, Any], description: str) -> str:
    if verdict["verdict"] in ("correct", "build-error", "not-run"):
        return "not counted: " + str(verdict["verdict"])
    if not verdict["fix"]:
        return "no edit"
    line = int(description.split(":")[1])
    distance = abs(verdict["location"]["line"] - line)
    # A dropped line leaves an empty one, and may come back on either side.
    on_line = distance <= description.endswith("(dropped)")
    return "an edit on the line" if on_line else "an edit elsewhere"


def main(ladder: str, count: int, options: List[str]) -> None:
    slips = [slip for name in ORIGINALS for slip in mutants_of(name)]
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        described = {}
        for number, (description, text) in enumerate(
                random.Random(SEED).sample(slips, count)):
            path = Path(folder, f"{number}-{description.split(':')[0]}")
            path.write_text(text)
            described[str(path)] = description
        output = subprocess.run(
            [ladder, "check", folder, "--fix", "--json", *options],
            stdout=subprocess.PIPE, text=True).stdout
    for verdict in map(json.loads, output.splitlines()):
        description = described[verdict["path"]]
        outcome = outcome_of(verdict, description)
        outcomes[outcome] += 1
        print(f"{outcome:26}{description}")
    print(f"{count} of {len(slips)} slips:", dict(outcomes))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:])
