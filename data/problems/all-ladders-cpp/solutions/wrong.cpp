// WRONG: it marks a word as soon as one ladder reaches it, so others of the same length are lost.
#include <algorithm>
#include <course/ladders.hpp>
#include <deque>

std::vector<std::vector<std::string>>
course::ladders(const std::string &from, const std::string &to,
                const std::unordered_set<std::string> &lexicon) {
    std::vector<std::vector<std::string>> found;
    std::unordered_set<std::string> seen{from};
    for (std::deque<std::vector<std::string>> queue{{from}}; !queue.empty(); queue.pop_front()) {
        auto path = queue.front();
        if (path.back() == to && (found.empty() || found[0].size() == path.size()))
            found.push_back(path);
        for (size_t p = 0; p < from.size(); p++) {
            auto other = path.back();
            for (other[p] = 'a'; other[p] <= 'z'; other[p]++) {
                if (lexicon.count(other) && (seen.insert(other).second || other == to) && path.back() != to) {
                    queue.push_back(path);
                    queue.back().push_back(other);
                }
            }
        }
    }
    std::sort(found.begin(), found.end());
    return found;
}
