#include "lab.h"

#include <queue>
#include <unordered_map>
#include <unordered_set>

int bfs_level(int begin, int target) {
    std::unordered_set<int> seen{begin};
    std::queue<int> queue({begin});
    for (int steps = 1; !queue.empty(); steps++) {
        for (auto left = queue.size(); left > 0; left--, queue.pop()) {
            const int *list;
            int count = neighbors(queue.front(), &list);
            for (int i = 0; i < count; i++) {
                if (list[i] == target)
                    return steps;
                if (seen.insert(list[i]).second)
                    queue.push(list[i]);
            }
        }
    }
    return NO_LADDER;
}

int bfs_pair(int begin, int target) {
    std::unordered_set<int> seen{begin};
    std::queue<std::pair<int, int>> queue;
    for (queue.emplace(begin, 0); !queue.empty(); queue.pop()) {
        const int *list;
        int count = neighbors(queue.front().first, &list), steps = queue.front().second + 1;
        for (int i = 0; i < count; i++) {
            if (list[i] == target)
                return steps;
            if (seen.insert(list[i]).second)
                queue.emplace(list[i], steps);
        }
    }
    return NO_LADDER;
}

static int explore(int word, int target, std::unordered_set<int> &on_path) {
    if (word == target)
        return 0;
    const int *list;
    int count = neighbors(word, &list), best = NO_LADDER;
    on_path.insert(word);
    for (int i = 0; i < count; i++) {
        int rest = on_path.count(list[i]) ? NO_LADDER : explore(list[i], target, on_path);
        if (rest != NO_LADDER && (best == NO_LADDER || rest + 1 < best))
            best = rest + 1;
    }
    on_path.erase(word);
    return best;
}

int dfs_backtrack(int begin, int target) {
    std::unordered_set<int> on_path;
    return explore(begin, target, on_path);
}

int bfs_bidirectional(int begin, int target) {
    std::unordered_map<int, int> side_of{{begin, 0}, {target, 1}};
    std::queue<int> queues[2];
    queues[0].push(begin);
    queues[1].push(target);
    for (int steps = 1; !queues[0].empty() && !queues[1].empty(); steps++) {
        int side = queues[0].size() > queues[1].size();
        for (auto left = queues[side].size(); left > 0; left--, queues[side].pop()) {
            const int *list;
            int count = neighbors(queues[side].front(), &list);
            for (int i = 0; i < count; i++) {
                if (side_of.emplace(list[i], side).second)
                    queues[side].push(list[i]);
                else if (side_of[list[i]] != side)
                    return steps;
            }
        }
    }
    return NO_LADDER;
}
