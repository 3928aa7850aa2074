#include "words/source.h"

#include "support/encoding.h"
#include "support/text.h"

/* Python's "# coding: latin-1", on one of the first two lines. NULL if there is none. */
static const char *declared_encoding(const char *bytes) {
    g_autoptr(GRegex) line =
        g_regex_new("\\A(?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*([-\\w.]+)", ON_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *name =
        g_regex_match(line, bytes, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    if (name && g_regex_match_simple("^latin[-_]1$", name, G_REGEX_CASELESS | ON_BYTES, 0))
        return "latin1"; /* as iconv spells it */
    return name && is_known_encoding(g_strdelimit(name, "_", '-')) ? g_intern_string(name) : NULL;
}

/* True if the code has letters beyond ASCII, and all in UTF-8. A comment may hold anything. */
static bool has_utf8_code(const char *bytes) {
    g_autoptr(GRegex) letters =
        g_regex_new(OUTSIDE_COMMENTS_AND_STRINGS "[\\x80-\\xFF]+", ON_BYTES, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    bool found = g_regex_match(letters, bytes, 0, &match);
    for (; found && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *run = g_match_info_fetch(match, 0);
        found = g_utf8_validate(run, -1, NULL);
    }
    return found;
}

const char *source_encoding(const GString *bytes) {
    const char *encoding = encoding_of(bytes);
    if (!g_str_equal(encoding, chosen_encoding()) || g_str_equal(encoding, "UTF-8"))
        return encoding;
    const char *declared = declared_encoding(bytes->str);
    return declared ? declared : has_utf8_code(bytes->str) ? "UTF-8" : encoding;
}

/* The second byte of a Japanese or Chinese letter can be that of a backslash. At the end of a
 * comment in C, it would make the next line a comment too. */
static void disarm_backslashes(GString *text) {
    g_autoptr(GRegex) last = g_regex_new("//.*[^[:ascii:]]\\K\\\\$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *safe =
        g_regex_replace_literal(last, text->str, -1, 0, UNDECODED_BACKSLASH, 0, NULL);
    if (safe)
        g_string_assign(text, safe);
}

GString *decode_source(const GString *bytes, GError **error) {
    if (bytes->len > MAX_SOURCE_BYTES) {
        refuse(error, "it is larger than %d MiB", MAX_SOURCE_BYTES >> 20);
        return NULL;
    }
    g_autoptr(GString) text = to_utf8(bytes, source_encoding(bytes));
    if (!tidy_text(text, NULL)) {
        refuse(error, "it is not a text file");
        return NULL;
    }
    if (!g_utf8_validate_len(bytes->str, bytes->len, NULL))
        disarm_backslashes(text);
    return g_steal_pointer(&text);
}

GString *decode_prose(const GString *bytes, GError **error) {
    GString *text = decode_source(bytes, error);
    if (text)
        g_string_replace(text, "\u00A0", " ", 0);
    return text;
}

bool has_undecoded_code(const char *source) {
    return g_regex_match_simple(OUTSIDE_COMMENTS_AND_STRINGS UNDECODED_BYTE, source,
                                G_REGEX_NEWLINE_ANYCRLF, 0);
}
