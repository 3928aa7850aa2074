#include <string>
#include <vector>

#if !defined(__clang__) && __GNUC__ < 11
#error "this compiler is too old"
#endif

int selfTest(const std::string &begin, const std::string &target,
             const std::vector<std::string> &words) {
    return begin != target ? static_cast<int>(words.size()) : 0;
}
