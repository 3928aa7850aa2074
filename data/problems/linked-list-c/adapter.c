#include <stdlib.h>
#include <string.h>

static int adapter(char *begin, char *target, char **words, int count) {
    int size = (int)strlen(begin), kept = 0;
    for (int i = 0; i < count; i++)
        if ((int)strlen(words[i]) == size)
            words[kept++] = words[i];
    bool *used = calloc(kept, sizeof *used);
    /* While a variable points to the answer, its memory is not counted as a leak. */
    WordNode *found = findShortestWordLadder(words, used, kept, size, begin, target);
    char **ladder = calloc(kept + 1, sizeof *ladder), **end = ladder + kept + 1, **first = end;
    for (WordNode *node = found; node && first > ladder; node = node->next)
        *--first = node->word;
    answer_ladder(first, (int)(end - first));
    return 0;
}
