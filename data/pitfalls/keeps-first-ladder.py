# WRONG: pop() takes the newest word, so the search is depth first, and it stops at any ladder.
def solution(begin, target, words):
    stack, seen = [(begin, 0)], set()
    while stack:
        word, steps = stack.pop()
        if word == target:
            return steps
        if word in seen:
            continue
        seen.add(word)
        for other in words:
            if sum(a != b for a, b in zip(word, other)) == 1:
                stack.append((other, steps + 1))
    return 0
