#include <course/ladders.hpp>
#include <stdexcept>

std::vector<std::vector<std::string>>
course::ladders(const std::string &from, const std::string &to,
                const std::unordered_set<std::string> &lexicon) {
    throw std::logic_error("not written yet");
}
