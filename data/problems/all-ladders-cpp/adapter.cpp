#include <course/ladders.hpp>

auto adapter(const std::string &begin, const std::string &target,
             const std::vector<std::string> &words) {
    return course::ladders(begin, target, {words.begin(), words.end()});
}
