# CRASH: there are marks for 20 words, and a list may have 50.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    queue, seen = [(begin, 0)], [False] * 20
    while queue:
        word, steps = queue.pop(0)
        if word == target:
            return steps
        for i, other in enumerate(words):
            if not seen[i] and near(word, other):
                seen[i] = True
                queue.append((other, steps + 1))
    return 0
