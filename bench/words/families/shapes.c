/* Lists with an exact shape: a chain, a clique, and a grid of layers. */
#include "words/families/draft.h"

#include <stdlib.h>

/* Counts in base 26 so that one digit changes at a time: a digit runs backwards whenever the
 * number above it is odd. */
static void write_gray_code(char *letters, size_t digits, size_t number) {
    for (size_t p = 0; p < digits; p++, number /= 26)
        letters[p] = (char)(number / 26 % 2 ? 'z' - number % 26 : 'a' + number % 26);
}

/* A chain's words are two counters that take turns to advance: (0,0) (1,0) (1,1) (2,1) ...
 * Each value of one is paired with only two of the other, so there is no short cut. */
static void write_link(char *letters, size_t length, size_t link) {
    size_t half = greater(length / 2, 1);
    write_gray_code(letters, half, (link + 1) / 2);
    write_gray_code(letters + half, lesser(half, length - half), link / 2);
}

static size_t chain_capacity(size_t length) {
    return length < 2 ? 2 * length : lesser(2 * words_of_length(length / 2) - 1, WL_MAX_WORDS);
}

/* From the first word to `last`, and then between words near the two ends, in both directions. */
static void ask_end_to_end(draft *list, size_t last, size_t queries, rng *random) {
    word_pool starts = {list->all.words, last / 8 + 1};
    word_pool ends = {room_for(starts.count, sizeof(char *)), starts.count};
    for (size_t i = 0; i < ends.count; i++)
        ends.words[i] = list->all.words[last - i];
    add_query(list, starts.words[0], ends.words[0]);
    draw_queries(list, starts, ends, queries / 2, random);
    draw_queries(list, ends, starts, queries, random);
    free(ends.words);
}

static void make_chain(draft *list, size_t size, size_t queries, rng *random) {
    for (size_t link = 0; link < size; link++)
        write_link(add_word(list), list->length, link);
    ask_end_to_end(list, size - 1, queries, random);
}

const family chain_family = {
    .name = "chain",
    .summary = "one long path with no choices",
    .length = 8,
    .capacity = chain_capacity,
    .make = make_chain,
};

static size_t clique_capacity(size_t length) {
    (void)length;
    return 26;
}

static void make_clique(draft *list, size_t size, size_t queries, rng *random) {
    for (size_t i = 0; i < size; i++)
        add_word(list)[0] = (char)('a' + i);
    draw_queries(list, list->all, list->all, queries, random);
}

const family clique_family = {
    .name = "clique",
    .summary = "every word one step from every other",
    .length = 3,
    .capacity = clique_capacity,
    .make = make_clique,
};

static size_t layers_capacity(size_t length) {
    uint64_t side = chain_capacity(length / 2);
    return lesser(side * side, WL_MAX_WORDS);
}

/* Each half of a word walks its own chain, which makes a square grid. Its diagonals are the
 * layers, and every route that crosses each layer once is a shortest one. */
static void make_layers(draft *list, size_t size, size_t queries, rng *random) {
    size_t half = list->length / 2, width = 1;
    while (width * width < size)
        width++;
    for (size_t i = 0; i < size; i++) {
        char *word = add_word(list);
        write_link(word, half, i / width);
        write_link(word + half, half, i % width);
    }
    ask_end_to_end(list, size / width * width - 1, queries, random);
}

const family layers_family = {
    .name = "layers",
    .summary = "a square grid, with very many equally short routes",
    .length = 8,
    .capacity = layers_capacity,
    .make = make_layers,
};
