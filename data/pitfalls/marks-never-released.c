/* WRONG: a word stays marked after the search backs out of it, so a long path blocks a short one. */
#include <stdbool.h>
#include <string.h>

static bool used[50];
static int best;

static bool adjacent(const char *a, const char *b) {
    int differences = 0;
    for (; *a; a++, b++) differences += *a != *b;
    return differences == 1;
}

static void dfs(const char *word, const char *target, const char *words[], size_t count, int steps) {
    for (size_t i = 0; i < count; i++) {
        if (used[i] || !adjacent(word, words[i])) continue;
        if (strcmp(words[i], target) == 0) {
            if (best == 0 || steps + 1 < best) best = steps + 1;
            continue;
        }
        used[i] = true;
        dfs(words[i], target, words, count, steps + 1);
    }
}

int solution(const char *begin, const char *target, const char *words[], size_t words_len) {
    dfs(begin, target, words, words_len, 0);
    return best;
}
