// WRONG (LeetCode): `letter < 'z'` never tries z.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t p = 0; p < word.size(); p++) {
                string next = word;
                for (char letter = 'a'; letter < 'z'; letter++) {
                    next[p] = letter;
                    if (unseen.erase(next)) waiting.push({next, length + 1});
                }
            }
        }
        return 0;
    }
};
