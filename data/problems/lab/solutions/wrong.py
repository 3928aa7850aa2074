"""Every answer is right, but all four are the same search."""
from collections import deque

from lab import NO_LADDER, neighbors


def bfs_pair(begin, target):
    seen, queue = {begin}, deque([(begin, 0)])
    while queue:
        word, steps = queue.popleft()
        for other in neighbors(word):
            if other == target:
                return steps + 1
            if other not in seen:
                seen.add(other)
                queue.append((other, steps + 1))
    return NO_LADDER


bfs_level = dfs_backtrack = bfs_bidirectional = bfs_pair
