"""What your searches can use. The checker has its own copy of this file."""
from typing import Dict, List

__all__ = ["NO_LADDER", "NOT_WRITTEN", "neighbors"]
NO_LADDER = -1
NOT_WRITTEN = -2
MOST_CALLS = 1000000

# check.py fills in the graph, and reads the calls.
graph: Dict[str, List[str]] = {}
calls: List[str] = []


class Stopped(BaseException):
    """A search has expanded so many words that it will hardly end."""


def neighbors(word: str) -> List[str]:
    """The words that differ from `word` in one letter, in dictionary order."""
    if word not in graph:
        raise ValueError(f"neighbors got {word!r}, which is not a listed word"
                         if graph else "neighbors works only while check.py "
                         "runs a search")
    if len(calls) == MOST_CALLS:
        raise Stopped
    calls.append(word)
    return graph[word][:]
