# WRONG: each word is queued with the depth of the one before it.
from collections import deque

def solution(begin, target, words):
    queue, seen = deque([(begin, 0)]), {begin}
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                seen.add(other)
                queue.append((other, steps))
    return 0
