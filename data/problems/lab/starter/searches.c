/* The word ladder lab. Write the four functions below.
 *
 * Each returns the fewest steps from begin to target, or NO_LADDER.
 * A word is a number from 0 to word_count() - 1. To get the words that are one step from it:
 *
 *     const int *list;
 *     int count = neighbors(word, &list);
 *
 * The one rule: call neighbors each time you expand a word. */
#include "lab.h"

#include <stdlib.h>

/* BFS, level by level. One counter holds the steps of the whole level. */
int bfs_level(int begin, int target) {
    return NOT_WRITTEN;
}

/* BFS with a queue of (word, steps) pairs. */
int bfs_pair(int begin, int target) {
    return NOT_WRITTEN;
}

/* DFS over every path. Mark a word, go deeper, then take the mark back. */
int dfs_backtrack(int begin, int target) {
    return NOT_WRITTEN;
}

/* BFS from both ends, a level at a time, until the two sides touch. */
int bfs_bidirectional(int begin, int target) {
    return NOT_WRITTEN;
}
