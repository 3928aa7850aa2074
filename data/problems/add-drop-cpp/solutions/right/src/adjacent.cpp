#include "ladder.h"

// After what they have in common at both ends, at most one letter of each may be left.
bool is_adjacent(const std::string &a, const std::string &b) {
    size_t shorter = std::min(a.size(), b.size()), front = 0, back = 0;
    while (front < shorter && a[front] == b[front])
        front++;
    while (front + back < shorter && a[a.size() - 1 - back] == b[b.size() - 1 - back])
        back++;
    return std::max(a.size(), b.size()) - front - back == 1;
}
