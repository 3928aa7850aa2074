# CRASH: with no ladder, it takes the minimum of nothing.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    if target not in words:
        return 0
    found, ring, seen, steps = [], {begin}, {begin}, 0
    while ring:
        if target in ring:
            found.append(steps)
        ring = {w for w in words if w not in seen and any(near(w, r) for r in ring)}
        seen |= ring
        steps += 1
    return min(found)
