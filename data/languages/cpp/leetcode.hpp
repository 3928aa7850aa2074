// The headers that LeetCode supplies.
#ifdef EVERY_HEADER_ // seconds slower to compile, so it is the second try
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
