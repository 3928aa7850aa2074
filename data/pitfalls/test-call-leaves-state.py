# WRONG: the test call on the last line leaves its own answer in `best`.
best = 0


def solution(begin, target, words):
    global best
    level, left, steps = {begin}, set(words), 0
    while level and best == 0:
        steps += 1
        level = {w for w in left for v in level if sum(x != y for x, y in zip(v, w)) == 1}
        left -= level
        if target in level:
            best = steps
    return best


print(solution("hit", "cog",
               ["hot", "dot", "dog", "lot", "log", "cog"]))
