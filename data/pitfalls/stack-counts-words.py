# WRONG: pop() takes the newest word, and every word taken is counted as a step.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    todo, seen, taken = [begin], {begin}, 0
    while todo:
        here = todo.pop()
        if here == target:
            return taken
        taken += 1
        for w in words:
            if w not in seen and near(here, w):
                seen.add(w)
                todo.append(w)
    return 0
