#include "words/source.h"

GString *decode_source(const GString *bytes, GError **error) {
    /* Korean Windows saves CP949. A wrong guess can only garble comments and names. */
    const char *const encodings[] = {NULL, "CP949", "ISO-8859-1"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings) && bytes->len <= MAX_SOURCE_BYTES; i++) {
        g_autoptr(GString) text = g_string_new_len(bytes->str, (gssize)bytes->len);
        if (decode_text(text, encodings[i], NULL))
            return g_steal_pointer(&text);
    }
    refuse(error,
           bytes->len > MAX_SOURCE_BYTES ? "it is larger than 4 MiB" : "it is not a text file");
    return NULL;
}

const char *source_encoding(const GString *bytes) {
    const char *const marked[] = {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(marked); i++) {
        size_t size = 0;
        g_autofree char *mark = g_convert("\uFEFF", -1, marked[i], "UTF-8", NULL, &size, NULL);
        if (mark && bytes->len >= size && memcmp(bytes->str, mark, size) == 0)
            return marked[i];
    }
    g_autoptr(GString) copy = g_string_new_len(bytes->str, (gssize)bytes->len);
    return g_utf8_validate_len(bytes->str, bytes->len, NULL) ? "UTF-8"
           : decode_text(copy, "CP949", NULL)                ? "CP949"
                                                             : "ISO-8859-1";
}
