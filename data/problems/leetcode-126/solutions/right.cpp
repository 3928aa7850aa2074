#include <map>
#include <set>
#include <string>
#include <vector>

using ladder = std::vector<std::string>;
using parents_of = std::map<std::string, std::vector<std::string>>;

// Walks back from `word`, through every parent.
static void collect(parents_of &parents, const std::string &word, ladder tail,
                    std::vector<ladder> &found) {
    tail.insert(tail.begin(), word);
    if (parents[word].empty())
        found.push_back(tail);
    for (const auto &parent : parents[word])
        collect(parents, parent, tail, found);
}

class Solution {
  public:
    std::vector<ladder> findLadders(const std::string &from, const std::string &to,
                                    const ladder &words) {
        const std::set<std::string> lexicon(words.begin(), words.end());
        parents_of parents{{from, {}}}, level = parents;
        while (!level.empty() && !parents.count(to)) {
            parents_of next;
            for (const auto &entry : level)
                for (size_t p = 0; p < from.size(); p++)
                    for (auto other = entry.first.substr(0, p) + 'a' + entry.first.substr(p + 1);
                         other[p] <= 'z'; other[p]++)
                        if (lexicon.count(other) && !parents.count(other))
                            next[other].push_back(entry.first);
            parents.insert(next.begin(), next.end());
            level = next;
        }
        std::vector<ladder> found;
        if (parents.count(to))
            collect(parents, to, {}, found);
        return found;
    }
};
