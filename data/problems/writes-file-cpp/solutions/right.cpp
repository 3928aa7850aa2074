#include "WordLadder.h"

#include <fstream>
#include <queue>

static bool areNeighbors(const std::string &a, const std::string &b) {
    int differences = 0;
    for (size_t i = 0; i < a.size(); i++)
        differences += a[i] != b[i];
    return differences == 1;
}

WordLadder::WordLadder(const std::string &wordFile) {
    std::ifstream in(wordFile);
    for (std::string word; in >> word;)
        words.push_back(word);
}

void WordLadder::outputLadder(const std::string &start, const std::string &end,
                              const std::string &outputFile) {
    std::ofstream out(outputFile);
    std::queue<std::pair<std::string, std::string>> waiting; // a word, and the ladder to it
    words.remove(start);
    for (waiting.push({start, start}); !waiting.empty(); waiting.pop()) {
        const auto &[last, ladder] = waiting.front();
        if (last == end) {
            out << ladder << "\n";
            return;
        }
        for (auto word = words.begin(); word != words.end();) {
            if (areNeighbors(last, *word)) {
                waiting.push({*word, ladder + " " + *word});
                word = words.erase(word);
            } else {
                ++word;
            }
        }
    }
    out << "No Word Ladder Found.\n";
}
