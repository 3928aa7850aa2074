#include "lab_run.hpp"

// Weak, so that a function that was deleted is null, and the others still link.
int bfs_level(int, int) __attribute__((weak));
int bfs_pair(int, int) __attribute__((weak));
int dfs_backtrack(int, int) __attribute__((weak));
int bfs_bidirectional(int, int) __attribute__((weak));

std::vector<std::string> adapter(const std::string &begin_, const std::string &target_,
                                 std::vector<std::string> &words_) {
    int (*const searches_[])(int, int) = {bfs_level, bfs_pair, dfs_backtrack, bfs_bidirectional};
    std::vector<char *> arguments_;
    for (std::string &word_ : words_)
        arguments_.push_back(&word_[0]);
    int count_ = (int)arguments_.size();
    char **fields_ =
        lab_run_(searches_, begin_.c_str(), target_.c_str(), arguments_.data(), &count_);
    return {fields_, fields_ + count_};
}
