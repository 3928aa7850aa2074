#include "WordLadder.h"

#include <cstdio>
#include <fstream>
#include <sstream>

std::vector<std::string> adapter(const std::string &begin, const std::string &target,
                                 const std::vector<std::string> &) {
    std::remove("ladder.txt"); // which an earlier test case may have left
    WordLadder("words.txt").outputLadder(begin, target, "ladder.txt");
    std::stringstream written;
    written << std::ifstream("ladder.txt").rdbuf();
    if (written.str().find("No Word Ladder Found") != std::string::npos)
        return {};
    std::vector<std::string> ladder;
    for (std::string word; written >> word;)
        ladder.push_back(word);
    return ladder.empty() ? std::vector<std::string>{"(nothing was written)"} : ladder;
}
