// Wraps a C++ solution in the one function that native_driver.c calls.
// Programmers supplies no headers, and extra ones would clash with globals named `visit` or `map`.
#ifdef ON_LEETCODE
#ifdef EVERY_HEADER // seconds slower to compile, so it is the second try
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#endif

#define main solution_main_
#include "solution.cpp"
#undef int

#include <string>
#include <vector>

extern "C" __attribute__((visibility("default"))) long long
call_solution_(char *begin_, char *target_, char **words_, int count_) {
    std::string first_(begin_), last_(target_);
    std::vector<std::string> list_(words_, words_ + count_);
#ifdef ON_LEETCODE
    return (new Solution())->ladderLength(first_, last_, list_);
#else
    return solution(first_, last_, list_);
#endif
}
