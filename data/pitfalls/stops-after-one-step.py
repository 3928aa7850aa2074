# WRONG: every word that is looked at is marked, neighbor or not.
def solution(begin, target, words):
    queue, seen = [(begin, 0)], set()
    for word, steps in queue:
        if word == target:
            return steps
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                queue.append((other, steps + 1))
            seen.add(other)
    return 0
