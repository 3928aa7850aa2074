# CRASH: Programmers imports nothing for you, and deque is not built in.
def solution(begin, target, words):
    queue, seen = deque([(begin, 0)]), {begin}
    while queue:
        word, steps = queue.popleft()
        if word == target:
            return steps
        for other in words:
            if other not in seen and sum(x != y for x, y in zip(word, other)) == 1:
                seen.add(other)
                queue.append((other, steps + 1))
    return 0
