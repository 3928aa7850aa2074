#include "WordLadder.h"

#include <stdexcept>

WordLadder::WordLadder(const std::string &wordFile) {
    throw std::logic_error("not written yet");
}

void WordLadder::outputLadder(const std::string &start, const std::string &end,
                              const std::string &outputFile) {
    throw std::logic_error("not written yet");
}
