#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <sstream>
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
    int sets = 0;
    for (std::cin >> sets; sets-- > 0; std::cout << (sets ? "\n" : "")) {
        std::set<std::string> words;
        for (std::string word; std::cin >> word && word != "*";)
            words.insert(word);
        std::cin.ignore();
        for (std::string line, begin, end;
             std::getline(std::cin, line) && std::istringstream(line) >> begin >> end;) {
            auto parents = parents_from(begin, words);
            int steps = -1;
            for (std::string word = end; !word.empty(); word = parents[word])
                steps++;
            std::cout << begin << " " << end << " " << steps << "\n";
        }
    }
}
