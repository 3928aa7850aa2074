/* Cases for problems whose lists hold words of several lengths. */
#include "check/core/cases/maker.h"

static void add_named(maker *make) {
    static const char *const rows[][4] = {
        {"a letter added at the end", "abc", "abcd", "abc abcd xyz"},
        {"a letter dropped at the start", "abcd", "bcd", "abcd bcd xyz"},
        {"a doubled letter", "abbc", "abc", "abbc abc xyz"},
        {"two letters added", "abc", "abcde", "abc abcde xyz"},
        {"a letter added and another changed", "abc", "xbcd", "abc xbcd xyz"},
        {"a letter added and two swapped", "abc", "acbd", "abc acbd xyz"},
        {"two letters swapped", "abcd", "abdc", "abcd abdc xyz"},
        {"a short cut through a longer word", "abc", "bcd", "abc abcd bcd bbc bcc"},
        {"a longer word that starts like a step", "aaa", "bba", "aaa bba baac"},
        {"a shorter word that starts like a step", "aaaa", "bbaa", "aaaa bbaa baa"},
        {"a longer word that starts like the target", "aaa", "aab", "aabb aaa aab"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        keep(make, puzzle_new(rows[i][0], rows[i][1], rows[i][2], rows[i][3]));
}

/* `word`, with `put` in place of `dropped` letters from that place on. */
static char *edited(const char *word, size_t place, size_t dropped, const char *put) {
    return text_format("%.*s%s%s", (int)place, word, put, word + place + dropped);
}

/* Each letter goes in at the start, in the middle and at the end; every other case runs backwards.
 */
static void add_every_letter_added(maker *make) {
    for (size_t letter = 0; letter < 26; letter++) {
        char *word = text_copy(letter < 3 ? "xyz" : "abc");
        puzzle *input = puzzle_new("every letter added", word, word, word);
        for (size_t place = 0; place <= 5; place += place ? 3 : 2)
            puzzle_add(input, word = edited(word, place, 0, (char[]){(char)('a' + letter), 0}));
        *(letter % 2 ? &input->begin : &input->target) = word;
        keep_shuffled(make, input);
    }
}

static char *after_a_step(maker *make, const char *word, size_t letters, range lengths) {
    enum { CHANGE, ADD, DROP };
    size_t kind = random_below(&make->random, 4), length = strlen(word),
           place = random_below(&make->random, length + (kind == ADD));
    const char letter[] = {(char)('a' + random_below(&make->random, letters)), 0};
    if (kind == ADD && length < lengths.most)
        return edited(word, place, 0, letter);
    return edited(word, MIN(place, length - 1), 1,
                  kind == DROP && length > lengths.least ? "" : letter);
}

/* Grown by steps of all three kinds. One word in four is left out, which makes gaps. */
static void add_grown(maker *make, size_t cases, size_t fewest, size_t most) {
    range lengths = make->rules->word_length;
    lengths.most = MIN(lengths.most, lengths.least + 4);
    for (size_t i = 0; i < cases; i++) {
        size_t count = between(make, fewest, most), letters = between(make, 2, 4);
        char *begin = text_repeat('a', MIN(lengths.least + 1 + i % 2, lengths.most));
        puzzle *input = puzzle_new("words of several lengths", begin, begin, begin);
        const char *word = begin;
        for (size_t tries = 0; input->words->count < count && tries < 20 * count; tries++) {
            word = after_a_step(make, word, letters, lengths);
            if (random_below(&make->random, 4) == 0)
                continue;
            puzzle_add(input, word);
            size_t back = random_below(&make->random, MIN(input->words->count, 3));
            word = input->words->items[input->words->count - 1 - back];
        }
        for (size_t k = 1; k < input->words->count; k++)
            if (make->rules->step.add_drop || i % 8 == 0 ||
                strlen(input->words->items[k]) == strlen(begin))
                input->target = input->words->items[k];
        keep_shuffled(make, input);
    }
}

void add_mixed_lengths(maker *make) {
    add_named(make);
    if (make->rules->step.add_drop)
        add_every_letter_added(make);
    add_grown(make, share_of(make, make->rules->step.add_drop ? 200 : 80), 4, 9);
}

void add_large_mixed_lengths(maker *make) {
    add_grown(make, share_of(make, 24), 20, 50);
}
