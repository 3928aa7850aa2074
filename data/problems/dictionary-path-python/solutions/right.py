from string import ascii_lowercase
from typing import List, Optional, Set


def neighbors(word: str, words: Set[str]) -> List[str]:
    return [other for p in range(len(word)) for letter in ascii_lowercase
            if (other := word[:p] + letter + word[p + 1:]) in words]


def find_ladder(begin: str, end: str, path: str) -> Optional[List[str]]:
    with open(path) as file:
        unseen = set(file.read().split()) - {begin}
    queue = [[begin]]
    while queue:
        ladder = queue.pop(0)
        if ladder[-1] == end:
            return ladder
        for word in neighbors(ladder[-1], unseen):
            unseen.remove(word)
            queue.append(ladder + [word])
    return None
