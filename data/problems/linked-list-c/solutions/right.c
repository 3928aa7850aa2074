#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct WordNode {
    char *word;
    struct WordNode *next;
} WordNode;

static int by_spelling(const void *word, const void *listed) {
    return strcmp(word, *(char *const *)listed);
}

static int place_of(const char *word, char **words, int count) {
    char **found = bsearch(word, words, count, sizeof *words, by_spelling);
    return found ? (int)(found - words) : -1;
}

static WordNode *ladder_to(int last, const int *parent, char **words) {
    if (last < 0)
        return NULL;
    WordNode *node = malloc(sizeof *node);
    *node = (WordNode){words[last], ladder_to(parent[last], parent, words)};
    return node;
}

WordNode *findShortestWordLadder(char **words, bool *used, int count, int size, char *from,
                                 char *to) {
    int *queue = malloc(count * sizeof *queue), *parent = malloc(count * sizeof *parent), tail = 1;
    char *changed = malloc(size + 1);
    queue[0] = place_of(from, words, count);
    parent[queue[0]] = -1;
    used[queue[0]] = true;
    for (int head = 0; head < tail; head++) {
        for (int p = 0; p < size; p++) {
            strcpy(changed, words[queue[head]]);
            for (changed[p] = 'a'; changed[p] <= 'z'; changed[p]++) {
                int next = place_of(changed, words, count);
                if (next >= 0 && !used[next]) {
                    used[next] = true;
                    parent[next] = queue[head];
                    queue[tail++] = next;
                }
            }
        }
    }
    int last = place_of(to, words, count);
    WordNode *ladder = used[last] ? ladder_to(last, parent, words) : NULL;
    free(queue);
    free(parent);
    free(changed);
    return ladder;
}
