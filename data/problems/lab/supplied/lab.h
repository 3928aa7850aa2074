/* What your searches can use. Do not change this file: the checker has its own copy. */
#ifndef LAB_H
#define LAB_H

#define NO_LADDER (-1)
#define NOT_WRITTEN (-2)

/* Words are numbered from 0, in dictionary order. */
int word_count(void);
const char *spelling(int word);

/* Points `list` at the words that differ from `word` in one letter, in dictionary order, and
 * returns how many there are. The list lasts for the whole search. */
int neighbors(int word, const int **list);

int bfs_level(int begin, int target);
int bfs_pair(int begin, int target);
int dfs_backtrack(int begin, int target);
int bfs_bidirectional(int begin, int target);

#endif
