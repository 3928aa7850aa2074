"""The checker's side of the lab, for Python.

bench/check/core/lab/calls.h has the protocol.
"""
import gc
import time
from typing import Callable, Dict, List, Optional

__all__ = ["NO_LADDER", "NOT_WRITTEN", "neighbors"]
NO_LADDER = -1
NOT_WRITTEN = -2
Search = Callable[[str, str], object]

_graph: Dict[str, List[str]] = {}
_calls: List[str] = []
_expanded = _most_recorded = _most_calls = 0
_NO_LIMIT = 1 << 62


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
    elif _expanded > _most_calls:
        raise _Stopped
    return _graph[word][:]


def _read_entries(entries: List[str]) -> List[str]:
    rows = [entry.split(",") for entry in entries]
    words = [row[0] for row in rows]
    _graph.clear()
    for row in rows:
        _graph[row[0]] = [words[int(number)] for number in row[1:]]
    return words


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return repr(value)


def _run_one(search: Optional[Search], begin: str, target: str,
             weighs: bool) -> List[str]:
    global _expanded
    _expanded = 0
    _calls.clear()
    if weighs:
        import tracemalloc
        gc.collect()  # or it would reuse freed objects, which are not counted
        tracemalloc.start()
    try:
        start = time.perf_counter_ns()
        value = search(begin, target) if search else NOT_WRITTEN
        measured = time.perf_counter_ns() - start
        if weighs:
            measured = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        shown = _shown(value)
    except _Stopped:
        shown, measured = "stopped", -1
    numbers = {word: str(i) for i, word in enumerate(_graph)} if _calls else {}
    return [shown, str(_expanded), str(measured),
            " ".join(numbers[word] for word in _calls)]


def run_(search: Optional[Search], begin: str, target: str,
         arguments: List[str]) -> List[str]:
    global _most_recorded, _most_calls
    mode = arguments[1]
    number, *more = map(int, arguments[2].split(","))
    _most_recorded = number if mode in ("calls", "first") else 0
    _most_calls = number if mode in ("time", "first") else _NO_LIMIT
    words = _read_entries(arguments[3:])
    ends = [begin, target] + [words[at] for at in more]
    fields: List[str] = []
    for begin, target in zip(ends[::2], ends[1::2]):
        fields += _run_one(search, begin, target, mode == "memory")
        if fields[-4] == "stopped":
            break
    return fields
