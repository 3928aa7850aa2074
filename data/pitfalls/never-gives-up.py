# SLOW: with no ladder, it goes on although the level is empty.
def solution(begin, target, words):
    level, seen, steps = [begin], {begin}, 0
    while target not in level:
        level = [w for w in words if w not in seen
                 and any(sum(a != b for a, b in zip(w, v)) == 1 for v in level)]
        seen.update(level)
        steps += 1
    return steps
