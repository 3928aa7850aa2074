# WRONG: one counter serves the whole search, and is not lowered on the way back.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    seen, steps = {begin}, 0

    def reaches(word):
        nonlocal steps
        for other in sorted(words):
            if other not in seen and near(word, other):
                seen.add(other)
                steps += 1
                if other == target or reaches(other):
                    return True
        return False

    return steps if reaches(begin) else 0
