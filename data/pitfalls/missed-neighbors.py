# WRONG: the new letter may well be in the word already.
def near(a, b):
    new = [y for x, y in zip(a, b) if x != y]
    return len(new) == 1 and new[0] not in a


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
