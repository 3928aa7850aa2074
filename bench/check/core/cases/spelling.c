#include "check/core/cases/spelling.h"

static char *fitted_word(const char *word, const char *alphabet, size_t before, size_t after) {
    size_t length = strlen(word), letters = strlen(alphabet);
    char *made = text_repeat(*alphabet, before + length + after);
    for (size_t p = 0; p < length; p++)
        made[before + p] =
            (char)(word[p] < 'a' ? word[p] : alphabet[(size_t)(word[p] - 'a') % letters]);
    return made;
}

puzzle *fitted(const puzzle *input, const char *alphabet, size_t before, size_t after) {
    puzzle *made = puzzle_of(input->name, fitted_word(input->begin, alphabet, before, after),
                             fitted_word(input->target, alphabet, before, after), NULL);
    text_map *seen = map_new();
    for (size_t i = 0; i < input->words->count; i++) {
        char *word = fitted_word(input->words->items[i], alphabet, before, after);
        if (map_add(seen, word, NULL))
            vector_add(made->words, word);
    }
    return made;
}

puzzle *renamed_at(const puzzle *input, size_t position, const char *alphabet) {
    puzzle *made = with_own_words(puzzle_copy(input));
    char names[256] = {0};
    for (size_t i = 0, count = puzzle_word_count(made); i < count; i++) {
        char *word = puzzle_word(made, (i + count - 2) % count);
        if (position >= strlen(word))
            continue;
        char *name = &names[(unsigned char)word[position]];
        if (!*name)
            *name = (char)(*alphabet ? *alphabet++ : '?');
        word[position] = *name;
    }
    return made;
}
