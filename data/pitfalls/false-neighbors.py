# WRONG: it counts kinds of change, so two equal changes pass for one.
def near(a, b):
    return len({(x, y) for x, y in zip(a, b) if x != y}) == 1


def solution(begin, target, words):
    queue, seen = [(begin, 0)], {begin}
    while queue:
        word, steps = queue.pop(0)
        if word == target:
            return steps
        for other in words:
            if other not in seen and near(word, other):
                seen.add(other)
                queue.append((other, steps + 1))
    return 0
