"""The self-check. README.md says how to run it.

You do not need to read or change this file.
"""
import json
import os
import re
import string
import sys
import threading
import time
import traceback
from typing import Any, List, NoReturn, Optional, Tuple

import lab

PARTS = ["bfs-level", "bfs-pair", "dfs-backtrack", "bfs-bidirectional"]
SECONDS, MOST_RECORDED = 10, 10000
FOLDER = os.path.dirname(os.path.abspath(__file__))
Case = Tuple[str, Optional[str]]  # its words, and the answer if it is known


def refuse(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


def read_file(name: str) -> str:
    try:
        with open(os.path.join(FOLDER, name), encoding="utf-8-sig") as file:
            return file.read()
    except OSError:
        refuse(f"Cannot read {name}. It must be in the folder of check.py.")
    except UnicodeError:
        refuse(f"{name} is not plain text. Save it as UTF-8.")


def use_input(text: str) -> List[str]:
    """`text` is the begin word, the target and the list. Returns the ends."""
    words = text.lower().replace(",", " ").split()
    for word in words:
        if not re.fullmatch("[a-z]+", word):
            refuse(f"{word!a} is not a word of the letters a to z.")
        if len(word) != len(words[0]):
            refuse(f'"{word}" is not as long as the begin word.')
    if len(words) < 2 or words[0] == words[1]:
        refuse("The begin word and the target must differ.")
    listed = set(words)
    lab.graph.clear()
    for word in sorted(listed):
        changed = {word[:at] + letter + word[at + 1:]
                   for at in range(len(word))
                   for letter in string.ascii_lowercase}
        lab.graph[word] = sorted(changed & listed - {word})
    return words[:2]


class Run:
    """One search on one input. `steps` is None if it gave no number."""
    current: Optional["Run"] = None

    def __init__(self, searches: Any, part: str, case: Case) -> None:
        self.part, (self.text, self.expected) = part, case
        self.begin, self.target = use_input(self.text)
        self.verdict, self.started = "wrong", time.monotonic()
        self.steps: Optional[int] = None
        search = getattr(searches, part.replace("-", "_"), None)
        lab.calls.clear()
        Run.current = self
        try:
            value = (search(self.begin, self.target) if search
                     else lab.NOT_WRITTEN)
            self.got = repr(value)
            if type(value) in (int, float) and value % 1 == 0:
                self.steps = int(value)
        except lab.Stopped:
            self.got = f"no answer after {lab.MOST_CALLS} calls of neighbors"
        except (Exception, SystemExit) as error:
            lines = [frame.lineno
                     for frame in traceback.extract_tb(error.__traceback__)
                     if frame.filename == searches.__file__]
            place = f" at searches.py:{lines[-1]}" if lines else ""
            self.verdict = "crash"
            self.got = f"{type(error).__name__}{place}: {error}"
        Run.current = None
        self.expanded, self.calls = len(lab.calls), lab.calls[:MOST_RECORDED]

    def is_written(self) -> bool:
        return self.steps != lab.NOT_WRITTEN or self.expanded > 0

    def is_right(self) -> bool:
        return str(self.steps) == str(self.expected).split()[0]

    def print_failure(self) -> None:
        print(f"{self.part}: {self.verdict}\n  input:    {self.begin} to "
              f"{self.target} through [{', '.join(lab.graph)}]")
        if self.expected:
            print(f"  expected: {self.expected}")
        print(f"  got:      {self.got}")


def keep_time() -> None:
    while True:
        time.sleep(1)
        run = Run.current
        if run and time.monotonic() - run.started > SECONDS:
            run.verdict = "slow"
            run.got = f"no answer within {SECONDS} s. Does a loop never end?"
            run.print_failure()
            print("The check stops here.", flush=True)
            os._exit(1)


def check_part(searches: Any, part: str, cases: List[Case], ours: str) -> bool:
    for number, case in enumerate(cases):
        run = Run(searches, part, case)
        if number == 0 and not run.is_written():
            print(f"{part}: not written yet")
            return False
        if not run.is_right():
            run.print_failure()
            print(f"  to watch: add the arguments  record {run.text}")
            if number > 0 and (Run(searches, part, cases[-1]).steps
                               != Run(searches, part, cases[-1]).steps):
                print("  note:     asked the same thing twice, it gives two "
                      "answers. Clear your global variables at the start of "
                      "each search.")
            return False
    print(f"{part}: passes {len(cases)} cases. From {run.begin} to "
          f"{run.target} it expands {run.expanded} words, and ours expands "
          f"{ours}.")
    return True


def check(searches: Any) -> bool:
    text = read_file("cases.txt")
    heading = re.match(r"format 1, ours (\d+) (\d+) (\d+) (\d+)", text)
    cases = re.findall("(.+)=(.+)", text)
    if not heading or not cases:
        refuse("cases.txt is damaged. Take it from a new starter.")
    return all([check_part(searches, part, cases, ours)
                for part, ours in zip(PARTS, heading.groups()) if ours != "0"])


def record(searches: Any, typed: List[str]) -> None:
    text = " ".join(typed if typed[2:] else typed + [read_file("words.txt")])
    runs = [Run(searches, part, (text, None)) for part in PARTS]
    for run in runs:
        print(f"{run.part}: got {run.got}, and expanded {run.expanded} words"
              if run.is_written() else f"{run.part}: not written yet")
    saved = {"format": 1, "recording": "wordladder", "file": "searches.py",
             "begin": run.begin, "target": run.target,
             "words": list(lab.graph),
             "searches": [{"part": run.part, "steps": run.steps,
                           "expanded": run.expanded, "calls": run.calls}
                          for run in runs if run.is_written()]}
    try:
        with open("recording.new", "w") as file:
            json.dump(saved, file)
        os.replace("recording.new", "recording.json")
    except OSError as error:
        refuse(f"Cannot write recording.json: {error.strerror}.")
    print("Saved recording.json. Drop it on the playground.")


def main(typed: List[str]) -> None:
    if typed and (len(typed) < 3 or typed[0] != "record"):
        refuse("Give no arguments to check your searches, or: "
               "record BEGIN TARGET [WORD...]")
    import searches
    threading.Thread(target=keep_time, daemon=True).start()
    if typed:
        record(searches, typed[1:])
    elif not check(searches):
        sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1:])
