/* Weak, so that a function that was deleted is NULL, and the others still link. */
int bfs_level(int, int) __attribute__((weak));
int bfs_pair(int, int) __attribute__((weak));
int dfs_backtrack(int, int) __attribute__((weak));
int bfs_bidirectional(int, int) __attribute__((weak));

char **lab_run_(int (*const *)(int, int), const char *, const char *, char **, int *);

int adapter(char *begin_, char *target_, char **words_, int count_) {
    int (*const searches_[])(int, int) = {bfs_level, bfs_pair, dfs_backtrack, bfs_bidirectional};
    char **fields_ = lab_run_(searches_, begin_, target_, words_, &count_);
    answer_ladder(fields_, count_);
    return 0;
}
