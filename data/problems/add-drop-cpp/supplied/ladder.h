#pragma once

#include <set>
#include <string>
#include <vector>

std::vector<std::string> find_ladder(const std::string &begin, const std::string &end,
                                     const std::set<std::string> &words);
bool is_adjacent(const std::string &a, const std::string &b);
