// CRASH: with no ladder, it reads past the end of the queue.
#include <string>
#include <vector>
using namespace std;

int solution(string begin, string target, vector<string> words) {
    vector<pair<string, int>> queue{{begin, 0}};
    vector<bool> seen(words.size());
    for (size_t head = 0;; head++) {
        auto [word, steps] = queue[head];
        if (word == target) return steps;
        for (size_t i = 0; i < words.size(); i++) {
            int differ = 0;
            for (size_t k = 0; k < word.size(); k++) differ += word[k] != words[i][k];
            if (differ == 1 && !seen[i]) {
                seen[i] = true;
                queue.push_back({words[i], steps + 1});
            }
        }
    }
}
