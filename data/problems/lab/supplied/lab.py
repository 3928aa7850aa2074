"""The checker's side of the lab, for Python.

bench/check/core/lab/calls.h has the protocol.
"""
import time
from typing import Callable, Dict, List, Optional

__all__ = ["NO_LADDER", "NOT_WRITTEN", "neighbors"]
NO_LADDER = -1
NOT_WRITTEN = -2

_graph: Dict[str, List[str]] = {}
_calls: List[str] = []
_expanded = _most_recorded = 0
_stops = False


class _Stopped(BaseException):
    pass


def neighbors(word: str) -> List[str]:
    global _expanded
    if word not in _graph:
        raise ValueError(f"neighbors got {word!r}, which is not a listed word"
                         if _graph else "neighbors works only while the "
                         "checker runs a search; remove your own test calls")
    _expanded += 1
    if _expanded <= _most_recorded:
        _calls.append(word)
    elif _stops:
        raise _Stopped
    return _graph[word][:]


def _read_entries(entries: List[str]) -> None:
    rows = [entry.split(",") for entry in entries]
    words = [row[0] for row in rows]
    _graph.clear()
    for row in rows:
        _graph[row[0]] = [words[int(number)] for number in row[1:]]


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return repr(value)


def run_(search: Optional[Callable[[str, str], object]], begin: str,
         target: str, arguments: List[str]) -> List[str]:
    global _expanded, _most_recorded, _stops
    mode = arguments[1]
    _stops = mode == "first"
    _most_recorded = int(arguments[2]) if mode in ("calls", "first") else 0
    _expanded = 0
    _calls.clear()
    _read_entries(arguments[3:])
    if mode == "memory":
        import tracemalloc
        tracemalloc.start()
    try:
        start = time.perf_counter_ns()
        value = search(begin, target) if search else NOT_WRITTEN
        measured = time.perf_counter_ns() - start
        if mode == "memory":
            measured = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        shown = _shown(value)
    except _Stopped:
        shown, measured = "stopped", -1
    numbers = {word: str(i) for i, word in enumerate(_graph)} if _calls else {}
    return [shown, str(_expanded), str(measured),
            " ".join(numbers[word] for word in _calls)]
