#include "ladder.h"

#include <deque>
#include <map>

std::vector<std::string> find_ladder(const std::string &begin, const std::string &end,
                                     const std::set<std::string> &words) {
    std::map<std::string, std::string> parents{{begin, ""}};
    for (std::deque<std::string> queue{begin}; !queue.empty(); queue.pop_front())
        for (const auto &word : words)
            if (is_adjacent(queue.front(), word) && parents.emplace(word, queue.front()).second)
                queue.push_back(word);
    std::vector<std::string> ladder;
    for (auto word = end; begin != end && parents.count(word); word = parents[word])
        ladder.insert(ladder.begin(), word);
    return ladder;
}
