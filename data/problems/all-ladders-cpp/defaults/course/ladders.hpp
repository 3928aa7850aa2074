#pragma once

#include <string>
#include <unordered_set>
#include <vector>

namespace course {
std::vector<std::vector<std::string>> ladders(const std::string &from, const std::string &to,
                                              const std::unordered_set<std::string> &lexicon);
}
