#include "support/encoding.h"

#include "support/console.h"
#include "support/text.h"

#include <errno.h>

enum { FIRST_UNDECODED = 0xF700 };

static const char *chosen;

bool is_known_encoding(const char *name) {
    g_autofree char *nothing = *name ? g_convert("", 0, "UTF-8", name, NULL, NULL, NULL) : NULL;
    return nothing;
}

void choose_encoding(const char *name) {
    if (name && !is_known_encoding(name))
        fail("unknown encoding \"%s\"; try cp1252, cp949 or another name from `iconv -l`", name);
    chosen = name;
}

const char *chosen_encoding(void) {
    return chosen ? chosen : DEFAULT_ENCODING;
}

const char *wide_encoding_of(const GString *bytes) {
    static const struct {
        const char *name, *mark;
        size_t size;
    } marks[] = {{"UTF-32LE", "\xFF\xFE\0\0", 4},
                 {"UTF-32BE", "\0\0\xFE\xFF", 4},
                 {"UTF-16LE", "\xFF\xFE", 2},
                 {"UTF-16BE", "\xFE\xFF", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (bytes->len >= marks[i].size && memcmp(bytes->str, marks[i].mark, marks[i].size) == 0)
            return marks[i].name;
    return NULL;
}

const char *encoding_of(const GString *bytes) {
    if (wide_encoding_of(bytes))
        return wide_encoding_of(bytes);
    bool is_utf8 = g_str_has_prefix(bytes->str, UTF8_MARK) ||
                   g_utf8_validate_len(bytes->str, bytes->len, NULL);
    return is_utf8 ? "UTF-8" : chosen_encoding();
}

GString *to_utf8_checked(const GString *bytes, const char *encoding, bool *whole) {
    *whole = true;
    GString *text = g_string_sized_new(bytes->len);
    GIConv converter = g_iconv_open("UTF-8", encoding);
    char *from = bytes->str;
    for (gsize left = bytes->len, more = true; more;) {
        char block[4096], *to = block;
        gsize room = sizeof block;
        more = left > 0; /* a last call without input gives the letter that may be held back */
        bool stuck = g_iconv(converter, more ? &from : NULL, &left, &to, &room) == (gsize)-1 &&
                     errno != E2BIG;
        g_string_append_len(text, block, to - block);
        if (stuck && left > 0) {
            *whole = false;
            g_string_append_unichar(text, FIRST_UNDECODED + (guchar)*from++);
            left--;
        }
    }
    g_iconv_close(converter);
    return text;
}

GString *to_utf8(const GString *bytes, const char *encoding) {
    return to_utf8_checked(bytes, encoding, &(bool){false});
}

GString *from_utf8(const char *text, const char *encoding) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_auto(GStrv) pieces = g_regex_split_simple("(" UNDECODED_BYTE ")", text, 0, 0);
    for (size_t i = 0; pieces[i]; i++) {
        size_t size = 0;
        g_autofree char *piece =
            i % 2 ? NULL : g_convert(pieces[i], -1, encoding, "UTF-8", NULL, &size, NULL);
        if (i % 2)
            g_string_append_c(bytes, (char)(g_utf8_get_char(pieces[i]) - FIRST_UNDECODED));
        else if (piece)
            g_string_append_len(bytes, piece, (gssize)size);
        else
            return NULL;
    }
    return g_steal_pointer(&bytes);
}

void mention_default_encoding(const char *encoding, const char *what, const char *sample) {
    if (!chosen && g_str_equal(encoding, DEFAULT_ENCODING))
        note("%s is not UTF-8, so it was read as " DEFAULT_ENCODING " (Korean), which gives "
             "\"%s\". If that is wrong, name the encoding, such as --encoding cp1252 for a "
             "sheet or --encoding cp437 for a zip",
             what, sample);
}
