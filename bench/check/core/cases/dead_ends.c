/* A list with one ladder, and very many equally short paths that lead nowhere. A search for all
 * shortest ladders is exponential on it, if it follows each path before it knows where that ends.
 */
#include "check/core/cases/maker.h"

enum {
    SHORTEST_WORD = 4, /* where two squares meet, each changes two letters of its own */
    MOST_SQUARES = 36,
    WORDS_PER_SQUARE = 7, /* three of its own, and four of the ladder */
    FAN = 5,
    TRIES = 200
};

static char *changed(maker *make, const char *word, size_t place) {
    size_t letters = MIN(letter_count(make->rules->alphabet), 26);
    size_t shift = 1 + random_below(&make->random, letters - 1);
    char *other = text_copy(word);
    other[place] = (char)('a' + ((size_t)(word[place] - 'a') + shift) % letters);
    return other;
}

static bool touches_only(const puzzle *input, const vector *added, const char *hub) {
    for (size_t i = 0; i < input->words->count; i++)
        for (size_t k = 0; k < added->count && input->words->items[i] != hub; k++)
            if (same_text(input->words->items[i], added->items[k]) ||
                one_letter_apart(input->words->items[i], added->items[k]))
                return false;
    return true;
}

typedef enum { A_STEP, A_SQUARE, A_FAN } shape;

/* Joins the shape to the listed word `hub`, and to no other. Returns its far end, or else `hub`. */
static char *grow(maker *make, puzzle *input, char *hub, shape wanted) {
    size_t length = strlen(hub);
    for (size_t tries = 0; tries < TRIES; tries++) {
        size_t place = random_below(&make->random, length),
               other = (place + between(make, 1, length - 1)) % length;
        vector *added = vector_new();
        for (size_t i = 0; i < (wanted == A_FAN ? FAN : 1); i++)
            vector_add(added, changed(make, hub, place));
        if (wanted == A_SQUARE) {
            char *side = changed(make, hub, other), *far = text_copy(added->items[0]);
            far[other] = side[other];
            vector_add(added, side);
            vector_add(added, far);
        }
        if (touches_only(input, added, hub)) {
            vector_add_all(input->words, added);
            return added->items[added->count - 1];
        }
    }
    return hub;
}

/* A search from both ends must also walk the whole row of squares. If its sides take turns, it
 * does so because the ladder is twice as long as the row. If its smaller side goes first, it does
 * so because a fan of words makes the other side larger. */
puzzle *beside_dead_ends(maker *make, size_t squares, bool at_the_target) {
    const problem *rules = make->rules;
    if (rules->word_length.most < SHORTEST_WORD)
        return NULL;
    char *first = text_repeat('a', MIN(rules->word_length.most, SHORTEST_WORD + 1));
    puzzle *input = puzzle_of("many paths that lead nowhere", first, first, NULL);
    vector_add(input->words, first);
    char *corner = first, *last = first;
    for (size_t i = 0; i < squares; i++)
        corner = grow(make, input, corner, A_SQUARE);
    for (size_t i = 0; i < 4 * squares; i++)
        last = grow(make, input, last, A_STEP);
    grow(make, input, last, A_FAN);
    *(at_the_target ? &input->begin : &input->target) = last;
    return input;
}

void add_dead_ends(maker *make) {
    size_t most = make->rules->list_size.most, room = most - MIN(most, FAN + 1);
    for (int end = 0; end < 2 && room >= WORDS_PER_SQUARE; end++) {
        puzzle *input = beside_dead_ends(make, MIN(room / WORDS_PER_SQUARE, MOST_SQUARES), end);
        if (input)
            keep_shuffled(make, input);
    }
}
