#include "ladder.h"

auto adapter(const std::string &begin, const std::string &target,
             const std::vector<std::string> &words) {
    return find_ladder(begin, target, {words.begin(), words.end()});
}
