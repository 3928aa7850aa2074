#pragma once

#include <list>
#include <string>

class WordLadder {
  public:
    explicit WordLadder(const std::string &wordFile);

    // Writes a shortest ladder to the file, or else "No Word Ladder Found."
    void outputLadder(const std::string &start, const std::string &end,
                      const std::string &outputFile);

  private:
    std::list<std::string> words;
};
