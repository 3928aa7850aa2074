# WRONG: one counter grows for every word that is queued.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    queue, seen = [(begin, 0)], {begin}
    count = 0
    while queue:
        word, steps = queue.pop(0)
        if word == target:
            return steps
        for other in words:
            if other not in seen and near(word, other):
                seen.add(other)
                count += 1
                queue.append((other, count))
    return 0
