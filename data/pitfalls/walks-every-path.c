/* SLOW: right, but it walks every path, and 16 words that are all neighbors have trillions. */
#include <stdbool.h>
#include <string.h>

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++) differences += *a != *b;
    return differences == 1;
}

static int dfs(const char *word, const char *target, const char *words[], size_t count, bool *used) {
    int best = 0;
    for (size_t i = 0; i < count; i++) {
        if (used[i] || !adjacent(word, words[i])) continue;
        used[i] = true;
        int rest = dfs(words[i], target, words, count, used);
        int steps = strcmp(words[i], target) == 0 ? 1 : rest ? rest + 1 : 0;
        if (steps && (!best || steps < best)) best = steps;
        used[i] = false;
    }
    return best;
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    return dfs(begin, target, words, words_len, (bool[50]){false});
}
