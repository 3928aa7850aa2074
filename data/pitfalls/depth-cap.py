# WRONG: a ladder's length has nothing to do with the length of its words.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    ring, seen = {begin}, {begin}
    for steps in range(2 * len(begin)):
        if target in ring:
            return steps
        ring = {w for w in words if w not in seen and any(near(w, r) for r in ring)}
        seen |= ring
    return 0
