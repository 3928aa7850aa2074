#include <deque>
#include <fstream>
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

static std::string ask(const char *prompt) {
    std::string line;
    std::cout << prompt;
    std::getline(std::cin, line);
    return line;
}

int main() {
    std::ifstream file(ask("Which word list? "));
    std::set<std::string> words;
    for (std::string word; file >> word;)
        words.insert(word);
    for (std::string begin; !(begin = ask("First word (Enter quits): ")).empty();) {
        std::string end = ask("Last word: ");
        auto parents = parents_from(begin, words);
        if (begin == end || !words.count(begin) || !parents.count(end)) {
            std::cout << "Nothing leads from " << begin << " to " << end << ".\n";
            continue;
        }
        std::cout << "From " << end << " back to " << begin << ":\n" << end;
        for (std::string word = end; word != begin; word = parents[word])
            std::cout << " <- " << parents[word];
        std::cout << "\n";
    }
    std::cout << "Goodbye.\n";
}
