/* libFuzzer's target for files of queries. */
#include "words/queries.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(GString) text = g_string_new_len((const char *)bytes, (gssize)size);
    g_autoptr(query_list) queries = query_list_new();
    g_autoptr(GError) error = NULL;
    if (query_list_parse(queries, text, NULL, &error) == (error != NULL))
        abort();
    for (size_t i = 0; i < queries->items->len; i++) {
        const query *pair = query_at(queries, i);
        if (!pair->not_a_word != (is_word(pair->begin) && is_word(pair->target)))
            abort();
        g_autofree char *reason = why_not_asked(pair);
        if (!g_utf8_validate(reason, -1, NULL))
            abort();
    }
    return 0;
}
