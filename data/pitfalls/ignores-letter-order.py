# WRONG: sets of letters forget where each letter stands.
from collections import deque

def solution(begin, target, words):
    queue, seen = deque([(begin, 0)]), {begin}
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if other not in seen and len(set(word) - set(other)) == 1:
                seen.add(other)
                queue.append((other, steps + 1))
    return 0
