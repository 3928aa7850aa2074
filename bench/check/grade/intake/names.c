#include "check/grade/intake/names.h"

#include <glib.h>

/* In small letters, with one space between words. */
static char *words_of(const char *name) {
    g_autofree char *folded = g_utf8_casefold(name, -1),
                    *composed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
    GString *words = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        gunichar point = g_utf8_get_char(at);
        bool parts_words = g_unichar_isspace(point) || point == ',' || point == '_';
        if (parts_words && words->len > 0 && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
        else if (!parts_words && !g_unichar_ispunct(point))
            g_string_append_unichar(words, point);
    }
    return g_strchomp(g_string_free(words, FALSE));
}

static char *without_spaces(const char *words) {
    GString *letters = g_string_new(words);
    g_string_replace(letters, " ", "", 0);
    return g_string_free(letters, FALSE);
}

static bool is_same_in_order(const char *one, const char *other) {
    g_autofree char *first = words_of(one), *second = words_of(other),
                    *letters = without_spaces(first), *others = without_spaces(second);
    return *first && (strchr(first, ' ') && strchr(second, ' ') ? g_str_equal(first, second)
                                                                : g_str_equal(letters, others));
}

static char *given_name_first(const char *name) {
    const char *comma = strchr(name, ',');
    return comma ? g_strdup_printf("%s %.*s", comma + 1, (int)(comma - name), name)
                 : g_strdup(name);
}

bool is_same_name(const char *one, const char *other) {
    g_autofree char *first = given_name_first(one), *second = given_name_first(other);
    return is_same_in_order(one, other) || is_same_in_order(first, second);
}

bool is_made_of_name(const char *squeezed, const char *name) {
    g_autofree char *spaced = words_of(squeezed), *letters = without_spaces(spaced),
                    *words = words_of(name);
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    size_t length = 0;
    for (char **word = each; *word; word++) {
        if (!strstr(letters, *word))
            return false;
        length += strlen(*word);
    }
    return length > 0 && length == strlen(letters);
}

bool holds_name(const char *text, const char *name) {
    g_autofree char *all = words_of(text), *wanted = words_of(name);
    g_auto(GStrv) words = g_strsplit(all, " ", -1), each = g_strsplit(wanted, " ", -1);
    for (char **word = each; *word; word++)
        if (!g_strv_contains((const char *const *)words, *word))
            return false;
    return *each;
}
