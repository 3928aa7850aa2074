# WRONG: removing a word makes the loop skip the next one.
from collections import deque

def solution(begin, target, words):
    queue = deque([(begin, 0)])
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if sum(a != b for a, b in zip(word, other)) == 1:
                words.remove(other)
                queue.append((other, steps + 1))
    return 0
