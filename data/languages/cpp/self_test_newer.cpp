#include <print>
#include <ranges>
#include <string>
#include <vector>

int selfTest(const std::string &, const std::string &, const std::vector<std::string> &words) {
    auto count = [&](this auto &&) { return std::ranges::to<std::vector>(words).size(); };
    return static_cast<int>(count());
}
