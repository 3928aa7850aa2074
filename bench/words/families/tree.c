/* A full tree, as in the textbook's analysis of BFS and DFS.
 *
 * A word has a block of b letters for each level. The root is all a's, and a child has one b more
 * than its parent, in the block of its level. Two children of one word differ in two letters, so
 * the only neighbors are a parent and its child. */
#include "words/families/draft.h"

#include <string.h>

size_t words_in_tree(size_t branching, size_t depth) {
    uint64_t words = 1;
    while (depth-- > 0 && words <= WL_MAX_WORDS)
        words = words * lesser(branching, WL_MAX_WORDS) + 1;
    return lesser(words, WL_MAX_WORDS + 1);
}

size_t deepest_tree(size_t branching, size_t size) {
    size_t depth = 1;
    while (depth < WL_MAX_LENGTH &&
           words_in_tree(branching, depth + 1) <= lesser(size, WL_MAX_WORDS))
        depth++;
    return depth;
}

static size_t tree_capacity(size_t length) {
    return lesser(words_in_tree(TREE_BRANCHING, length / TREE_BRANCHING), WL_MAX_WORDS);
}

/* Level by level, each in dictionary order, so the last word is the leaf that a search finds last.
 */
static void make_tree(draft *list, size_t size, size_t queries, rng *random) {
    (void)queries, (void)random;
    size_t branching = list->branching ? list->branching : TREE_BRANCHING;
    add_word(list);
    for (size_t child = 0, depth = 1; child + 1 < size; child++) {
        depth += child + 1 == words_in_tree(branching, depth);
        char *word = memcpy(add_word(list), list->all.words[child / branching], list->length);
        word[depth * branching - 1 - child % branching] = 'b';
    }
    add_query(list, list->all.words[0], list->all.words[size - 1]);
}

const family tree_family = {
    .name = "tree",
    .summary = "a full tree, from its root to its last leaf",
    .length = 32,
    .capacity = tree_capacity,
    .make = make_tree,
};
