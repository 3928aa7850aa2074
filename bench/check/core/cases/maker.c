#include "check/core/cases/maker.h"

enum {
    USUAL_LENGTH = 3,   /* cases that are shorter are about short words, so padding spoils them */
    UNLISTED_EVERY = 12 /* where an unlisted beginning has no ladder, most must be listed */
};

size_t share_of(const maker *make, size_t cases) {
    return is_program(part_at(make->rules, 0)) ? cases / 4 : cases;
}

static char *fitted(const char *word, const char *alphabet, size_t before, size_t after) {
    size_t length = strlen(word), letters = strlen(alphabet);
    char *made = g_strnfill(before + length + after, *alphabet);
    for (size_t p = 0; p < length; p++)
        made[before + p] = alphabet[(size_t)(word[p] - 'a') % letters];
    return made;
}

/* In the problem's alphabet, and padded to its least length. Words may become equal. */
static puzzle *respelled(const maker *make, puzzle *input) {
    const problem *rules = make->rules;
    size_t shortest = SIZE_MAX, least = rules->word_length.least;
    for (size_t i = 0; i < puzzle_word_count(input); i++)
        shortest = MIN(shortest, strlen(puzzle_word(input, i)));
    size_t padding = least > USUAL_LENGTH && shortest < least ? least - shortest : 0;
    size_t before = make->offered % (padding + 1);
    puzzle *made = puzzle_of(input->name, NULL, NULL, NULL);
    made->begin = fitted(input->begin, rules->alphabet, before, padding - before);
    made->target = fitted(input->target, rules->alphabet, before, padding - before);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < input->words->len; i++) {
        g_autofree char *word =
            fitted(input->words->pdata[i], rules->alphabet, before, padding - before);
        if (!g_hash_table_contains(seen, word)) {
            g_hash_table_add(seen, word);
            g_ptr_array_add(made->words, g_steal_pointer(&word));
        }
    }
    return made;
}

static void list_somewhere(const maker *make, puzzle *input, const char *word) {
    if (!puzzle_lists(input, word))
        g_ptr_array_insert(input->words, (gint)(make->offered % (input->words->len + 1)),
                           g_strdup(word));
}

void keep(maker *make, puzzle *input) {
    const problem *rules = make->rules;
    g_autoptr(puzzle) made = respelled(make, input);
    puzzle_free(input);
    make->offered++;
    if (rules->unlisted_begin == NEVER_ASKED ||
        (rules->unlisted_begin == MEANS_NO_LADDER && make->offered % UNLISTED_EVERY != 0))
        list_somewhere(make, made, made->begin);
    if (rules->unlisted_target == NEVER_ASKED)
        list_somewhere(make, made, made->target);
    if (is_legal(rules, made))
        g_ptr_array_add(make->into, g_steal_pointer(&made));
}

void keep_shuffled(maker *make, puzzle *input) {
    random_shuffle(&make->random, input->words->pdata, input->words->len);
    keep(make, input);
}
