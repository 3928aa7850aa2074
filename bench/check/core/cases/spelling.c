#include "check/core/cases/spelling.h"

#include <stdlib.h>

char *with_letter(const char *word, size_t position, const char *letter) {
    vector *letters = letters_of(word);
    if (position < letters->count)
        letters->items[position] = text_copy(letter);
    return text_join(letters, "");
}

static char *in_letters(const char *word, const vector *letters, size_t before, size_t after) {
    enum { LONGEST_LETTER = 4 };
    size_t length = strlen(word);
    char *made = allocate(LONGEST_LETTER * (before + length + after) + 1), *end = made;
    for (size_t p = 0; p < before + length + after; p++) {
        int number = p >= before && p < before + length ? word[p - before] - 'a' : 0;
        end = stpcpy(end, number < 0 ? "?" : letters->items[(size_t)number % letters->count]);
    }
    return made;
}

char *fitted_word(const char *word, const char *alphabet) {
    return in_letters(word, letters_of(alphabet), 0, 0);
}

puzzle *fitted(const puzzle *input, const char *alphabet, size_t before, size_t after) {
    const vector *letters = letters_of(alphabet);
    puzzle *made = puzzle_of(input->name, in_letters(input->begin, letters, before, after),
                             in_letters(input->target, letters, before, after), NULL);
    text_map *seen = map_new();
    for (size_t i = 0; i < input->words->count; i++) {
        char *word = in_letters(input->words->items[i], letters, before, after);
        if (map_add(seen, word, NULL))
            vector_add(made->words, word);
    }
    return made;
}

static char *renamed(const char *word, size_t position, vector *met, const vector *names) {
    const vector *letters = letters_of(word);
    if (position >= letters->count)
        return text_copy(word);
    size_t number = text_place(met, letters->items[position]);
    if (number == met->count)
        vector_add(met, letters->items[position]);
    return with_letter(word, position, number < names->count ? names->items[number] : "?");
}

puzzle *renamed_at(const puzzle *input, size_t position, const char *alphabet) {
    vector *met = vector_new(), *names = letters_of(alphabet);
    puzzle *made = puzzle_copy(input);
    made->begin = renamed(input->begin, position, met, names);
    made->target = renamed(input->target, position, met, names);
    for (size_t i = 0; i < made->words->count; i++)
        made->words->items[i] = renamed(input->words->items[i], position, met, names);
    return made;
}

static int by_spelling(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

puzzle *in_order(puzzle *input) {
    if (input->words->count > 0)
        qsort(input->words->items, input->words->count, sizeof(char *), by_spelling);
    return input;
}
