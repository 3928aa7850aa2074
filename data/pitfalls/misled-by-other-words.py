# WRONG: the count of differing letters is not set back to 0 for each word.
def solution(begin, target, words):
    depth, queue = {begin: 0}, [begin]
    for word in queue:
        differ = 0
        for other in words:
            for a, b in zip(word, other):
                differ += a != b
            if differ == 1 and other not in depth:
                depth[other] = depth[word] + 1
                queue.append(other)
    return depth.get(target, 0)
