# WRONG: it goes through the list only once.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    steps = {begin: 0}
    for word in words:
        before = [steps[other] for other in steps if near(word, other)]
        if before and word not in steps:
            steps[word] = min(before) + 1
    return steps.get(target, 0)
