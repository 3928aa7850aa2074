# SLOW: right, but a word is queued once for each shortest way to it.
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words, seen, queue = set(wordList), set(), deque([(beginWord, 1)])
        while queue:
            word, count = queue.popleft()
            if word == endWord:
                return count
            seen.add(word)
            for i in range(len(word)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    other = word[:i] + c + word[i + 1:]
                    if other in words and other not in seen:
                        queue.append((other, count + 1))
        return 0
