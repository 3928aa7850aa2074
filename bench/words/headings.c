#include "words/headings.h"

/* Any shorter run of words could keep a pattern by chance. */
enum { CASE_RUN = 2, LENGTH_RUN = 4, ORDER_RUN = 8 };

/* `names` has a space on both sides of each. */
static bool is_one_of(const char *heading, const char *names) {
    g_autofree char *shown = excerpt(heading), *small = g_utf8_strdown(shown, -1);
    g_autofree char *spaced = g_strconcat(" ", g_strdelimit(small, " ", '_'), " ", NULL);
    return strstr(names, spaced);
}

bool names_the_word_column(const char *heading) {
    return is_one_of(heading, " word words wordlist word_list term lemma headword entry token "
                              "vocabulary vocab wort wörter palabra mot parola слово 단어 単語 ");
}

bool names_a_column(const char *heading) {
    return names_the_word_column(heading) ||
           is_one_of(heading, " name text string value item list answer solution spelling meaning "
                              "definition translation gloss note notes type pos front back english "
                              "spanish french german italian korean deutsch español français 뜻 ");
}

bool names_a_count(const char *heading) {
    return g_regex_match_simple(
        "count(?!r)|freq|occurr|uses|weight|per.?million|^n$|anzahl|häufig|빈도", heading,
        G_REGEX_CASELESS, 0);
}

bool names_a_place(const char *heading) {
    return is_one_of(heading, " # id no no. nr nr. index row rank ranking rang len length letters "
                              "순위 번호 ");
}

static long letters_in(const char *word) {
    size_t length = 0;
    return wl_normalize(word, NULL, &length) == WL_OK ? (long)length : -1;
}

bool stands_out(const char *const cells[], size_t count) {
    if (names_a_column(cells[0]) || !holds_a_word(cells[0], strlen(cells[0])))
        return true;
    const char *first = NULL, *previous = NULL;
    bool one_case = true, one_length = true, ordered = true;
    size_t run = 0;
    for (size_t i = 1; i < count; i++) {
        if (!is_word(cells[i]))
            continue;
        first = first ? first : cells[i];
        one_case = one_case && case_of(cells[i]) == case_of(first);
        one_length = one_length && letters_in(cells[i]) == letters_in(first);
        ordered = ordered && (!previous || g_ascii_strncasecmp(previous, cells[i], 1) <= 0);
        previous = cells[i];
        run++;
    }
    return (run >= CASE_RUN && one_case && case_of(cells[0]) != case_of(first)) ||
           (run >= LENGTH_RUN && one_length && is_word(cells[0]) &&
            letters_in(cells[0]) != letters_in(first)) ||
           (run >= ORDER_RUN && ordered && g_ascii_strncasecmp(cells[0], first, 1) > 0);
}
