"""The word ladder lab. Write the four functions below.

Each returns the fewest steps from begin to target, or NO_LADDER.
neighbors(word) returns a list of the words that are one step from word.

The one rule: call neighbors each time you expand a word.
"""
from lab import NO_LADDER, NOT_WRITTEN, neighbors  # noqa: F401


def bfs_level(begin: str, target: str) -> int:
    """BFS, level by level. One counter holds the steps of the whole level."""
    return NOT_WRITTEN


def bfs_pair(begin: str, target: str) -> int:
    """BFS with a queue of (word, steps) pairs."""
    return NOT_WRITTEN


def dfs_backtrack(begin: str, target: str) -> int:
    """DFS over every path. Mark a word, go deeper, then take the mark back."""
    return NOT_WRITTEN


def bfs_bidirectional(begin: str, target: str) -> int:
    """BFS from both ends, a level at a time, until the two sides touch."""
    return NOT_WRITTEN
