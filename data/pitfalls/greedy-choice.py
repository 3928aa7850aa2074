# WRONG: it takes the neighbor that is most like the target, and never turns back.
def apart(a, b):
    return sum(x != y for x, y in zip(a, b))

def solution(begin, target, words):
    left, steps = set(words) - {begin}, 0
    while begin != target:
        choices = sorted(w for w in left if apart(begin, w) == 1)
        if not choices:
            return 0
        begin = min(choices, key=lambda w: apart(w, target))
        left.remove(begin)
        steps += 1
    return steps
