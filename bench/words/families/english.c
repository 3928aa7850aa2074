/* Samples of the built-in English list. */
#include "support/embedded.h"
#include "words/families/family.h"
#include "words/word_list.h"

static wl_dictionary *english_of_length(size_t length) {
    g_autoptr(word_list) list = word_list_parse(g_string_new(embedded("english.txt")),
                                                &(list_options){.length = length}, NULL);
    return dictionary_of(list->words, length);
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
