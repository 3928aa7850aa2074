/* Samples of the built-in English list. */
#include "support/embedded.h"
#include "support/require.h"
#include "words/families/draft.h"

#include <string.h>

/* The file has one word on each line, in a to z. */
static wl_dictionary *english_of_length(size_t length) {
    const char *text = embedded("english.txt");
    draft words = draft_new(strlen(text) / (length + 1), length, 0);
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        if ((size_t)(end - text) == length)
            memcpy(add_word(&words), text, length);
    wl_dictionary *dictionary = NULL;
    require(wl_dictionary_new(&dictionary, words.all.words, words.all.count, length));
    draft_clear(&words);
    return dictionary;
}

static size_t english_capacity(size_t length) {
    wl_dictionary *dictionary = english_of_length(length);
    size_t count = wl_dictionary_count(dictionary);
    wl_dictionary_free(dictionary);
    return count;
}

const family english_family = {
    .name = "english",
    .summary = "connected samples of the built-in English list",
    .length = 5,
    .capacity = english_capacity,
    .source = english_of_length,
};
