# WRONG: `steps` goes up for each word taken from the queue, not for each level.
from collections import deque


def solution(begin, target, words):
    queue, seen, steps = deque([begin]), {begin}, 0
    while queue:
        word = queue.popleft()
        if word == target:
            return steps
        steps += 1
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                seen.add(other)
                queue.append(other)
    return 0
