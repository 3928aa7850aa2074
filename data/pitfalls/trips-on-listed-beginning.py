# WRONG: a listed beginning is taken for a step that is already made.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    queue, seen = [(begin, int(begin in words))], {begin}
    while queue:
        word, steps = queue.pop(0)
        if word == target:
            return steps
        for other in words:
            if other not in seen and near(word, other):
                seen.add(other)
                queue.append((other, steps + 1))
    return 0
