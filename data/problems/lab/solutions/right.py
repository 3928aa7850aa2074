from collections import deque

from lab import NO_LADDER, neighbors


def bfs_level(begin, target):
    seen, level, steps = {begin}, [begin], 0
    while level:
        steps += 1
        next_level = []
        for word in level:
            for other in neighbors(word):
                if other == target:
                    return steps
                if other not in seen:
                    seen.add(other)
                    next_level.append(other)
        level = next_level
    return NO_LADDER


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


def dfs_backtrack(begin, target):
    on_path, best = set(), NO_LADDER

    def explore(word, steps):
        nonlocal best
        if word == target:
            if best == NO_LADDER or steps < best:
                best = steps
            return
        on_path.add(word)
        for other in neighbors(word):
            if other not in on_path:
                explore(other, steps + 1)
        on_path.remove(word)

    explore(begin, 0)
    return best


def bfs_bidirectional(begin, target):
    level, far_level = [begin], [target]
    seen, far_seen, steps = {begin}, {target}, 0
    while level and far_level:
        if len(level) > len(far_level):
            level, far_level, seen, far_seen = far_level, level, far_seen, seen
        steps += 1
        next_level = []
        for word in level:
            for other in neighbors(word):
                if other in far_seen:
                    return steps
                if other not in seen:
                    seen.add(other)
                    next_level.append(other)
        level = next_level
    return NO_LADDER
