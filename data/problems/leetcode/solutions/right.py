from string import ascii_lowercase
from typing import List, Set


def neighbors(word: str, words: Set[str]) -> List[str]:
    return [other for p in range(len(word)) for letter in ascii_lowercase
            if (other := word[:p] + letter + word[p + 1:]) in words]


class Solution:
    def ladderLength(self, begin: str, target: str, words: List[str]) -> int:
        unseen, level, count = set(words), {begin}, 1
        while level and target not in level:
            unseen -= level
            level = {other for word in level
                     for other in neighbors(word, unseen)}
            count += 1
        return count if level else 0
