/* Reading a list from a string, for the tests of each form. */
#ifndef TESTS_WORDS_READING_H
#define TESTS_WORDS_READING_H

#include "words/word_list.h"

/* `words` are in lower case, with a space between them. */
void expect_words(const char *text, list_options options, const char *words);
void expect_refusal(const char *text, const char *advice);

/* Each of the texts, up to NULL, gives cold, cord and card. */
void expect_three_words(const char *const texts[]);

#endif
