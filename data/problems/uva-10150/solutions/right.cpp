#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>

static std::map<std::string, std::string> parents_from(const std::string &begin,
                                                       const std::set<std::string> &words) {
    std::map<std::string, std::string> parents{{begin, ""}};
    for (std::deque<std::string> queue{begin}; !queue.empty(); queue.pop_front()) {
        for (size_t p = 0; p < begin.size(); p++) {
            std::string next = queue.front();
            for (next[p] = 'a'; next[p] <= 'z'; next[p]++)
                if (words.count(next) && parents.emplace(next, queue.front()).second)
                    queue.push_back(next);
        }
    }
    return parents;
}

int main() {
    std::set<std::string> words;
    for (std::string line; std::getline(std::cin, line) && !line.empty();)
        words.insert(line);
    const char *gap = "";
    for (std::string begin, end; std::cin >> begin >> end; gap = "\n") {
        auto toward_end = parents_from(end, words);
        std::cout << gap << (toward_end.count(begin) ? "" : "No solution.\n");
        for (std::string word = begin; toward_end.count(word); word = toward_end[word])
            std::cout << word << "\n";
    }
}
