# WRONG: a word that is still queued gets the depth of a longer way.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


def solution(begin, target, words):
    queue, done, depth = [begin], set(), {begin: 0}
    while queue:
        word = queue.pop(0)
        if word == target:
            return depth[word]
        done.add(word)
        for other in words:
            if other not in done and near(word, other):
                depth[other] = depth[word] + 1
                queue.append(other)
    return 0
