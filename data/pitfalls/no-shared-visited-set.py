# SLOW: right, but each path has its own visited set, so with no ladder it queues every path.
from collections import deque


def solution(begin, target, words):
    queue = deque([[begin]])
    while queue:
        path = queue.popleft()
        for other in words:
            if other not in path and sum(a != b for a, b in zip(path[-1], other)) == 1:
                if other == target:
                    return len(path)
                queue.append(path + [other])
    return 0
