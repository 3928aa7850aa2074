/* libFuzzer's target for word lists. The last two bytes pick the options. */
#include "words/skipped.h"

#include <stdlib.h>

static list_options options_of(size_t form, size_t flags) {
    static const char *const formats[16] = {"lines", "words",     "table",    "definitions",
                                            "json",  "json-keys", "hunspell", "graphbase"};
    static const char *const columns[8] = {"1", "2", "word"};
    /* A fixture's last bytes are mostly a letter and a line feed, which must choose no format. */
    return (list_options){.format = formats[form % 16],
                          .column = columns[(form / 16 + 3) % 8],
                          .length = flags & 1 ? 4 : 0,
                          .counts = flags & 2,
                          .path = flags & 4 ? "list.csv" : NULL,
                          .no_header = flags & 8,
                          .skip_capitalized = flags & 16};
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    list_options options =
        size < 2 ? (list_options){0} : options_of(bytes[size - 1], bytes[size - 2]);
    g_autoptr(GError) error = NULL;
    g_autoptr(word_list) list = word_list_parse(
        g_string_new_len((const char *)bytes, (gssize)size - (size > 0)), &options, &error);
    if (!list == !error) /* one or the other */
        abort();
    g_autofree char *said = list ? word_list_remarks(list) : g_strdup(error->message);
    if (said && !g_utf8_validate(said, -1, NULL))
        abort();
    if (!list)
        return 0;
    for (size_t i = 0; i < list->words->len; i++)
        if (!is_word(list->words->pdata[i]) ||
            (list->counts && !(g_array_index(list->counts, double, i) >= 0)))
            abort();

    g_autoptr(query_list) queries = query_list_new();
    query_list_add(queries, "cold", "word", NULL);
    wl_dictionary *none = dictionary_of(&(GPtrArray){0}, 4);
    point_to_skipped(queries, list, none, 4);
    wl_dictionary_free(none);
    return 0;
}
