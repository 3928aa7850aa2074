"""Runs the checker's Python driver inside Pyodide. python.js calls this.

A browser has no processes and no timers. So each request is answered in
place, and an interrupt ends a run that takes too long.
"""
import ast
import contextlib
import importlib
import io
import itertools
import json
import os
import signal
import sys
import traceback
from pathlib import Path
from types import CodeType, FrameType
from typing import Callable, Iterator, List, NamedTuple, Optional, Set, Union

LOOPS = (ast.For, ast.While)
USUAL_PATH, USUAL_DEPTH = list(sys.path), sys.getrecursionlimit()
SET_RECURSION_LIMIT = sys.setrecursionlimit

# Four times the longest list. A million frames would take seconds a case.
DEEPEST_RECURSION = 20_000
MOST_SAMPLED_FRAMES = 200

LogCall = Callable[[str, int], None]

# The solution's lines at each interrupt of the latest run, outermost first.
stacks: List[List[int]] = []

# What the latest run's error refers to. The last is to be freed first.
remains: List[object] = []


class Built(NamedTuple):
    main: CodeType
    adapter: Optional[CodeType]
    source: str


class TimeIsUp(BaseException):
    pass


def hold_remains(error: BaseException) -> BaseException:
    """Python frees a traceback by recursion, for which a browser has no room.

    An entry refers to the next one in, and a frame to the next one out."""
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    remains.extend([*(each.tb_frame for each in entries), *entries[::-1]])
    return error


def build(plan_as_json: str) -> Union[Built, str]:
    """Returns a message if the code does not compile."""
    plan = json.loads(plan_as_json)
    os.environ.update(plan["variables"])
    for name, text in plan["files"].items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    os.chdir(os.environ["CODE"])
    sys.path[:] = [os.environ["DRIVER"], *USUAL_PATH]
    setattr(signal, "setitimer", lambda *_: None)
    setattr(signal, "ITIMER_PROF", 0)
    SET_RECURSION_LIMIT(USUAL_DEPTH)
    sys.tracebacklimit = USUAL_DEPTH  # a longer one takes seconds to print
    setattr(sys, "setrecursionlimit",
            lambda limit: SET_RECURSION_LIMIT(min(limit, DEEPEST_RECURSION)))
    importlib.invalidate_caches()
    with contextlib.redirect_stdout(io.StringIO()) as complaint:
        try:
            importlib.import_module("prepare").main()
        except SystemExit:
            return complaint.getvalue().strip()
    driver = importlib.reload(importlib.import_module("driver"))
    describe = driver.describe
    setattr(driver, "describe", lambda error: describe(hold_remains(error)))
    built = Built(driver.load("MAIN"), driver.load("ADAPTER"),
                  Path(os.environ["MAIN"]).read_text(encoding="utf-8"))
    sys.path.insert(0, os.environ["CODE"])
    return built


def own_lines(built: Built, innermost: Optional[FrameType]) -> Iterator[int]:
    return (line for frame, line in traceback.walk_stack(innermost)
            if frame.f_code.co_filename == built.main.co_filename)


def watch_neighbors(built: Built, log_call: LogCall) -> None:
    """The driver drops the module again after the request."""
    lab = importlib.import_module("lab")
    supplied: Callable[[str], List[str]] = lab.neighbors

    def neighbors(word: str) -> List[str]:
        found = supplied(word)
        log_call(str(word), next(own_lines(built, sys._getframe()), 0))
        return found

    setattr(lab, "neighbors", neighbors)


def ask(built: Built, request: str, traced: bool, is_over: Callable[[], bool],
        log_call: Optional[LogCall]) -> str:
    def look(_: int, innermost: Optional[FrameType]) -> None:
        lines = list(itertools.islice(own_lines(built, innermost),
                                      MOST_SAMPLED_FRAMES))
        if lines and is_over():
            raise TimeIsUp
        if lines:
            stacks.append(lines[::-1])

    stacks.clear()
    if log_call:
        watch_neighbors(built, log_call)
    os.environ["TRACE"] = "yes" if traced else ""
    signal.signal(signal.SIGINT, look)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    reply: bytes = sys.modules["driver"].answer_in_place(
        built.main, built.adapter, request)
    while remains:
        remains.pop()
    with contextlib.suppress(Exception):  # the solution may have closed it
        sys.stdout.flush()
    return reply.decode().rstrip("\n")


def loop_around(lines: Set[int], tree: ast.AST) -> int:
    """The first line of the innermost loop that holds them all, or 0."""
    return max((node.lineno for node in ast.walk(tree)
                if isinstance(node, LOOPS) and node.lineno <= min(lines)
                and max(lines) <= (node.end_lineno or 0)), default=0)


def where_it_spins(built: Built) -> int:
    """The callers of the loop stand still, and the loop itself moves."""
    tree, loop, lines = ast.parse(built.source), 0, {0}
    for at_one_depth in zip(*stacks):
        lines = set(at_one_depth)
        loop = loop_around(lines, tree) or loop
        if len(lines) > 1:
            break
    return loop or min(lines)
