#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct WordNode {
    char *word;
    struct WordNode *next;
} WordNode;

/* Returns a shortest ladder, from `to` back to `from`, or NULL. The words are sorted, and each has
 * `size` letters. Free all the memory that is not in the ladder. */
WordNode *findShortestWordLadder(char **words, bool *used, int count, int size, char *from,
                                 char *to) {
    abort(); // not written yet
}
