#include "check/core/base/text.h"

#include <stdarg.h>
#include <stdio.h>

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

static char *text_start(const char *text, size_t bytes) {
    return memcpy(allocate(bytes + 1), text, bytes);
}

char *text_copy(const char *text) {
    return text ? text_start(text, strlen(text)) : NULL;
}

char *text_repeat(char letter, size_t count) {
    return memset(allocate(count + 1), letter, count);
}

char *text_in_case(const char *text, bool capitals) {
    char *copy = text_copy(text), from = capitals ? 'a' : 'A', to = capitals ? 'A' : 'a';
    for (char *at = copy; *at; at++)
        if (from <= *at && *at < from + 26)
            *at = (char)(*at - from + to);
    return copy;
}

vector *text_split(const char *text, const char *separator) {
    vector *pieces = vector_new();
    for (const char *found; (found = strstr(text, separator)); text = found + strlen(separator))
        vector_add(pieces, text_start(text, (size_t)(found - text)));
    vector_add(pieces, text_copy(text));
    return pieces;
}

char *text_replace(const char *text, const char *old, const char *new) {
    return text_join(text_split(text, old), new);
}

char *text_join(const vector *texts, const char *separator) {
    size_t size = 1;
    for (size_t i = 0; i < texts->count; i++)
        size += strlen(texts->items[i]) + strlen(separator);
    char *whole = allocate(size), *end = whole;
    for (size_t i = 0; i < texts->count; i++)
        end = stpcpy(stpcpy(end, i ? separator : ""), texts->items[i]);
    return whole;
}

/* In UTF-8, the later bytes of a letter start with the bits 10. */
static bool starts_a_letter(char byte) {
    return (byte & 0xC0) != 0x80;
}

size_t letter_count(const char *word) {
    size_t count = 0;
    for (; *word; word++)
        count += starts_a_letter(*word);
    return count;
}

vector *letters_of(const char *word) {
    vector *letters = vector_new();
    for (size_t size = 0; *word; word += size) {
        for (size = 1; !starts_a_letter(word[size]);)
            size++;
        vector_add(letters, memcpy(allocate(size + 1), word, size));
    }
    return letters;
}

/* The bytes of the first letter, if it is among those wanted; else 0. */
static size_t size_if_wanted(const char *text, const char *wanted) {
    char letter[5] = {*text};
    for (size_t i = 1; i < 4 && (*text & 0x80) && !starts_a_letter(text[i]); i++)
        letter[i] = text[i];
    const char *found = starts_a_letter(*text) ? strstr(wanted, letter) : NULL;
    return found && starts_a_letter(found[strlen(letter)]) ? strlen(letter) : 0;
}

size_t text_span(const char *text, const char *wanted) {
    size_t span = 0;
    for (size_t size; (size = size_if_wanted(text + span, wanted));)
        span += size;
    return span;
}

vector *text_runs(const char *text, const char *wanted) {
    vector *runs = vector_new();
    for (size_t span; *text; text += MAX(span, 1))
        if ((span = text_span(text, wanted)))
            vector_add(runs, text_start(text, span));
    return runs;
}

size_t text_place(const vector *texts, const char *text) {
    size_t place = 0;
    while (place < texts->count && !same_text(texts->items[place], text))
        place++;
    return place;
}

bool is_among(const char *text, const char *const *texts) {
    while (*texts && !same_text(*texts, text))
        texts++;
    return *texts;
}
