# SLOW: with no ladder, two words queue each other for ever.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    queue = [(begin, 0)]
    while queue:
        word, steps = queue.pop(0)
        if word == target:
            return steps
        for other in words:
            if near(word, other):
                queue.append((other, steps + 1))
    return 0
