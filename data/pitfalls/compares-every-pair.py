# SLOW: right, but 5,000 words make 25 million pairs.
def near(a, b):
    return sum(x != y for x, y in zip(a, b)) == 1


class Solution:
    def ladderLength(self, begin, target, words):
        queue, seen = [(begin, 1)], {begin}
        while queue:
            word, steps = queue.pop(0)
            if word == target:
                return steps
            for other in words:
                if other not in seen and near(word, other):
                    seen.add(other)
                    queue.append((other, steps + 1))
        return 0
