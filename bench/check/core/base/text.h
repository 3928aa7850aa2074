/* Strings that are made in the current region. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "check/core/base/containers.h"

#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define CAPITAL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

char *text_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For anything that has a vector of `notes`. */
#define add_note(about, ...) vector_add((about)->notes, text_format(__VA_ARGS__))

/* NULL for NULL. */
char *text_copy(const char *text);

char *text_repeat(char letter, size_t count);
char *text_in_case(const char *text, bool capitals);
char *text_replace(const char *text, const char *old, const char *new);
vector *text_split(const char *text, const char *separator);
char *text_join(const vector *texts, const char *separator);

/* A letter is one character of UTF-8, so it may take several bytes. */
size_t letter_count(const char *word);

/* Each letter is a text of its own. */
vector *letters_of(const char *word);

/* Like strspn, but for whole letters. */
size_t text_span(const char *text, const char *wanted);

static inline bool is_spelled_with(const char *word, const char *letters) {
    return !word[text_span(word, letters)];
}

/* The runs of the letters in `wanted`. */
vector *text_runs(const char *text, const char *wanted);

/* The place of `text` among `texts`, or their number if it is not there. */
size_t text_place(const vector *texts, const char *text);

/* `texts` ends with NULL. */
bool is_among(const char *text, const char *const *texts);

static inline bool same_text(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

#endif
