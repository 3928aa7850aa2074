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
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        keep(make, puzzle_new(rows[i][0], rows[i][1], rows[i][2], rows[i][3]));
}

/* Each letter goes in at the start, in the middle and at the end; every other case runs backwards.
 */
static void add_every_letter_added(maker *make) {
    for (size_t letter = 0; letter < 26; letter++) {
        g_autoptr(GString) word = g_string_new(letter < 3 ? "xyz" : "abc");
        puzzle *input = puzzle_new("every letter added", word->str, word->str, word->str);
        for (gssize place = 0; place <= 5; place += place ? 3 : 2)
            puzzle_add(input, g_string_insert_c(word, place, (char)('a' + letter))->str);
        char **longest = letter % 2 ? &input->begin : &input->target;
        g_free(*longest);
        *longest = g_strdup(word->str);
        keep_shuffled(make, input);
    }
}

static void take_a_step(maker *make, GString *word, size_t letters, range lengths) {
    enum { CHANGE, ADD, DROP };
    size_t kind = random_below(&make->random, 4),
           place = random_below(&make->random, word->len + (kind == ADD));
    char letter = (char)('a' + random_below(&make->random, letters));
    if (kind == ADD && word->len < lengths.most)
        g_string_insert_c(word, (gssize)place, letter);
    else if (kind == DROP && word->len > lengths.least)
        g_string_erase(word, (gssize)place, 1);
    else
        word->str[MIN(place, word->len - 1)] = letter;
}

/* Grown by steps of all three kinds. One word in four is left out, which makes gaps. */
static void add_grown(maker *make, size_t cases, size_t fewest, size_t most) {
    range lengths = make->rules->word_length;
    lengths.most = MIN(lengths.most, lengths.least + 4);
    for (size_t i = 0; i < cases; i++) {
        size_t count = between(make, fewest, most), letters = between(make, 2, 4);
        g_autofree char *begin = g_strnfill(MIN(lengths.least + 1 + i % 2, lengths.most), 'a');
        puzzle *input = puzzle_new("words of several lengths", begin, begin, begin);
        g_autoptr(GString) word = g_string_new(begin);
        for (size_t tries = 0; input->words->len < count && tries < 20 * count; tries++) {
            take_a_step(make, word, letters, lengths);
            if (random_below(&make->random, 4) == 0)
                continue;
            puzzle_add(input, word->str);
            size_t back = random_below(&make->random, MIN(input->words->len, 3));
            g_string_assign(word, input->words->pdata[input->words->len - 1 - back]);
        }
        for (size_t k = 1; k < input->words->len; k++) {
            if (make->rules->step.add_drop || i % 8 == 0 ||
                strlen(input->words->pdata[k]) == strlen(begin)) {
                g_free(input->target);
                input->target = g_strdup(input->words->pdata[k]);
            }
        }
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
