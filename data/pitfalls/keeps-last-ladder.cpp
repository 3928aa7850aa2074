// WRONG: each ladder found overwrites the answer, even with a longer one.
#include <string>
#include <vector>
using namespace std;

int answer;
bool used[50];

bool adjacent(const string &a, const string &b) {
    int differences = 0;
    for (size_t i = 0; i < a.size(); i++) differences += a[i] != b[i];
    return differences == 1;
}

void dfs(const string &word, const string &target, const vector<string> &words, int steps) {
    if (word == target) {
        answer = steps;
        return;
    }
    for (size_t i = 0; i < words.size(); i++) {
        if (used[i] || !adjacent(word, words[i])) continue;
        used[i] = true;
        dfs(words[i], target, words, steps + 1);
        used[i] = false;
    }
}

int solution(string begin, string target, vector<string> words) {
    dfs(begin, target, words, 0);
    return answer;
}
