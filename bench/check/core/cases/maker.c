#include "check/core/cases/maker.h"

enum {
    USUAL_LENGTH = 3,   /* cases that are shorter are about short words, so padding spoils them */
    UNLISTED_EVERY = 12 /* where an unlisted beginning has no ladder, most must be listed */
};

size_t share_of(const maker *make, size_t cases) {
    return is_program(part_at(make->rules, 0)) ? cases / 4 : cases;
}

puzzle *puzzle_of_family(const family *kind, size_t size, size_t length, uint64_t seed) {
    draft made = draft_new(size, length, 1);
    draw_up(&made, kind, size, 1, seed);
    puzzle *input =
        with_own_words(puzzle_of(kind->name, made.pairs[0][0], made.pairs[0][1],
                                 &(vector){(void **)made.all.words, made.all.count, 0}));
    draft_clear(&made);
    return input;
}

/* In the problem's alphabet, and padded to its least length. Words may become equal. */
static puzzle *respelled(const maker *make, const puzzle *input) {
    const problem *rules = make->rules;
    size_t shortest = SIZE_MAX, least = rules->word_length.least;
    for (size_t i = 0; i < puzzle_word_count(input); i++)
        shortest = MIN(shortest, strlen(puzzle_word(input, i)));
    size_t padding = least > USUAL_LENGTH && shortest < least ? least - shortest : 0;
    size_t before = make->offered % (padding + 1);
    /* A case has 26 letters at most, so the letters of a longer alphabet take turns. */
    vector *letters = letters_of(rules->alphabet);
    for (size_t turns = letters->count > 26 ? make->offered % letters->count : 0; turns > 0;
         turns--)
        vector_add(letters, vector_remove(letters, 0, 1));
    return fitted(input, text_join(letters, ""), before, padding - before);
}

static void list_somewhere(const maker *make, puzzle *input, const char *word) {
    if (!puzzle_lists(input, word))
        vector_insert(input->words, make->offered % (input->words->count + 1), text_copy(word));
}

void keep(maker *make, puzzle *input) {
    const problem *rules = make->rules;
    puzzle *made = respelled(make, input);
    make->offered++;
    if (rules->unlisted_begin == NEVER_ASKED ||
        (rules->unlisted_begin == MEANS_NO_LADDER && make->offered % UNLISTED_EVERY != 0))
        list_somewhere(make, made, made->begin);
    if (rules->unlisted_target == NEVER_ASKED)
        list_somewhere(make, made, made->target);
    if (is_legal(rules, in_promised_order(rules, made)))
        vector_add(make->into, made);
}

void keep_shuffled(maker *make, puzzle *input) {
    random_shuffle(&make->random, input->words->items, input->words->count);
    keep(make, input);
}
