# CRASH: index() raises an error for a word that is not there.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    goal = words.index(target)
    queue, seen = [(begin, 0)], {begin}
    while queue:
        word, steps = queue.pop(0)
        if word == words[goal]:
            return steps
        for other in words:
            if other not in seen and near(word, other):
                seen.add(other)
                queue.append((other, steps + 1))
    return 0
