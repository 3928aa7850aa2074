/* libFuzzer's target: the readers of word lists and of queries. The last byte picks the options. */
#include "words/queries.h"
#include "words/word_list.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const formats[16] = {"lines", "words",     "table",    "definitions",
                                            "json",  "json-keys", "hunspell", "graphbase"};
    static const char *const columns[4] = {NULL, NULL, "2", "word"};
    size_t choice = size ? bytes[--size] : 0;
    list_options options = {.format = formats[choice % 16],
                            .column = columns[choice / 16 % 4],
                            .length = choice & 64 ? 4 : 0,
                            .no_header = choice & 128};
    g_autoptr(GError) error = NULL;
    g_autoptr(word_list) list =
        word_list_parse(g_string_new_len((const char *)bytes, (gssize)size), &options, &error);
    if (!list == !error) /* one or the other */
        abort();
    for (size_t i = 0; list && i < list->words->len; i++)
        if (!is_word(list->words->pdata[i]))
            abort();
    g_free(list ? word_list_remarks(list) : NULL);

    g_autoptr(GString) text = g_string_new_len((const char *)bytes, (gssize)size);
    g_autoptr(query_list) queries = query_list_new();
    g_clear_error(&error);
    if (query_list_parse(queries, text, NULL, &error) == (error != NULL))
        abort();
    return 0;
}
