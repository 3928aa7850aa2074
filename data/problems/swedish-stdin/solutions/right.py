import sys


def shortest_ladder(begin, target, words):
    ladders, unseen = [[begin]], set(words) - {begin}
    for ladder in ladders:
        if ladder[-1] == target:
            return ladder
        for word in sorted(unseen):
            if sum(a != b for a, b in zip(word, ladder[-1])) == 1:
                unseen.remove(word)
                ladders.append(ladder + [word])
    return None


listed, queries = sys.stdin.read().split("#")
for query in queries.strip().splitlines():
    begin, target = query.split()
    ladder = shortest_ladder(begin, target, listed.split())
    if ladder:
        print(f"{begin} {target}: {len(ladder)} ord")
        print(" -> ".join(ladder))
    else:
        print(f"{begin} {target}: ingen lösning")
