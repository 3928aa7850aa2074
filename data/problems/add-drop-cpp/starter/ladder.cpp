#include "ladder.h"

#include <stdexcept>

bool is_adjacent(const std::string &a, const std::string &b) {
    throw std::logic_error("not written yet");
}

std::vector<std::string> find_ladder(const std::string &begin, const std::string &end,
                                     const std::set<std::string> &words) {
    throw std::logic_error("not written yet");
}
