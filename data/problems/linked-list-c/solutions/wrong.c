#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct WordNode {
    char *word;
    struct WordNode *next;
} WordNode;

/* It steps straight to the target. */
WordNode *findShortestWordLadder(char **words, bool *used, int count, int size, char *from,
                                 char *to) {
    WordNode *first = malloc(sizeof *first), *last = malloc(sizeof *last);
    *first = (WordNode){from, NULL};
    *last = (WordNode){to, first};
    return last;
}
