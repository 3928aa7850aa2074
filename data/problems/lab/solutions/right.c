#include "lab.h"

#include <stdlib.h>

int bfs_level(int begin, int target) {
    int *queue = malloc(word_count() * sizeof *queue), head = 0, tail = 0, answer = NO_LADDER;
    char *seen = calloc(word_count(), 1);
    queue[tail++] = begin;
    seen[begin] = 1;
    for (int steps = 1; head < tail && answer == NO_LADDER; steps++) {
        for (int level_end = tail; head < level_end && answer == NO_LADDER; head++) {
            const int *list;
            int count = neighbors(queue[head], &list);
            for (int i = 0; i < count; i++) {
                if (list[i] == target)
                    answer = steps;
                if (!seen[list[i]])
                    queue[tail++] = list[i];
                seen[list[i]] = 1;
            }
        }
    }
    free(queue);
    free(seen);
    return answer;
}

typedef struct {
    int word, steps;
} pair;

int bfs_pair(int begin, int target) {
    pair *queue = malloc(word_count() * sizeof *queue);
    char *seen = calloc(word_count(), 1);
    int head = 0, tail = 0, answer = NO_LADDER;
    queue[tail++] = (pair){begin, 0};
    seen[begin] = 1;
    while (head < tail && answer == NO_LADDER) {
        pair taken = queue[head++];
        const int *list;
        int count = neighbors(taken.word, &list);
        for (int i = 0; i < count; i++) {
            if (list[i] == target)
                answer = taken.steps + 1;
            if (!seen[list[i]])
                queue[tail++] = (pair){list[i], taken.steps + 1};
            seen[list[i]] = 1;
        }
    }
    free(queue);
    free(seen);
    return answer;
}

static int explore(int word, int target, char *on_path) {
    if (word == target)
        return 0;
    const int *list;
    int count = neighbors(word, &list), best = NO_LADDER;
    on_path[word] = 1;
    for (int i = 0; i < count; i++) {
        int rest = on_path[list[i]] ? NO_LADDER : explore(list[i], target, on_path);
        if (rest != NO_LADDER && (best == NO_LADDER || rest + 1 < best))
            best = rest + 1;
    }
    on_path[word] = 0;
    return best;
}

int dfs_backtrack(int begin, int target) {
    char *on_path = calloc(word_count(), 1);
    int answer = explore(begin, target, on_path);
    free(on_path);
    return answer;
}

typedef struct {
    int *queue, head, tail;
    char mark;
} side;

/* Grows one side by a whole level. Returns whether it touched the other side. */
static int grow(side *own, char *marks) {
    for (int level_end = own->tail; own->head < level_end; own->head++) {
        const int *list;
        int count = neighbors(own->queue[own->head], &list);
        for (int i = 0; i < count; i++) {
            if (marks[list[i]] == own->mark)
                continue;
            if (marks[list[i]])
                return 1;
            marks[list[i]] = own->mark;
            own->queue[own->tail++] = list[i];
        }
    }
    return 0;
}

int bfs_bidirectional(int begin, int target) {
    side forward = {malloc(word_count() * sizeof(int)), 0, 1, 'f'};
    side backward = {malloc(word_count() * sizeof(int)), 0, 1, 'b'};
    char *marks = calloc(word_count(), 1);
    int answer = NO_LADDER;
    marks[forward.queue[0] = begin] = forward.mark;
    marks[backward.queue[0] = target] = backward.mark;
    for (int steps = 1; answer == NO_LADDER; steps++) {
        int ahead = forward.tail - forward.head, behind = backward.tail - backward.head;
        if (ahead == 0 || behind == 0)
            break;
        if (grow(ahead <= behind ? &forward : &backward, marks))
            answer = steps;
    }
    free(forward.queue);
    free(backward.queue);
    free(marks);
    return answer;
}
