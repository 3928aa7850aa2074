#include "words/decoration.h"

static bool is_letter(const char *at) {
    return g_unichar_isalpha(g_utf8_get_char(at));
}

static bool is_among(const char *at, const char *signs) {
    return *at && g_utf8_strchr(signs, -1, g_utf8_get_char(at));
}

static const char *past(const char *at, const char *signs) {
    while (is_among(at, signs))
        at = g_utf8_next_char(at);
    return at;
}

static const char *past_spaces(const char *at) {
    return at + strspn(at, " \t");
}

/* 1. 1) (1) [1] 1: 1 - and, if `loose`, #1 and a). NULL for anything else. */
static const char *past_number(const char *at, bool loose) {
    bool hash = loose && *at == '#';
    const char *start = at + (hash || *at == '(' || *at == '[');
    const char *end = start + strspn(start, "0123456789");
    if (end == start) {
        end = loose && !hash && is_letter(start) ? g_utf8_next_char(start) : NULL;
        return end && is_among(end, ".):") && end[1] == ' ' ? end + 1 : NULL;
    }
    if (is_among(end, ".):]") && !g_ascii_isdigit(end[1]))
        return past(end, ".):]");
    if (*end == ' ' && is_among(end + 1, "-–—") && *g_utf8_next_char(end + 1) == ' ')
        return g_utf8_next_char(end + 1);
    return hash && is_among(end, " \t") ? end : NULL;
}

static const char *past_bullet(const char *at, bool loose) {
    gunichar point = g_utf8_get_char(at);
    bool shape = point >= 0x2460 && point <= 0x27BF;   /* circled numbers, squares, stars, ticks */
    if (shape || is_among(at, "•·‣⁃∙・→\uF0A7\uF0B7")) /* the last two are Word's */
        return g_utf8_next_char(at);
    if (*at == '[' && is_among(at + 1, " xX") && at[2] == ']')
        return at + 3;
    if (!is_among(at, "-*+>–—"))
        return NULL;
    at = g_utf8_next_char(at);
    return is_among(at, " \t") || (loose && is_letter(at)) ? at : NULL;
}

size_t label_size(const char *line, bool loose) {
    const char *at = line;
    for (const char *end; (loose || !g_ascii_isalpha(*at)) &&
                          ((end = past_bullet(at, loose)) || (end = past_number(at, loose)));)
        at = past_spaces(end);
    return (size_t)(at - line);
}

bool says_nothing(const char *line, bool loose) {
    if (g_ascii_isalnum(*line))
        return false;
    size_t drawn = strspn(line, "-=_*+|: \t");
    if (!line[drawn] || line[drawn] == '\n')
        return true;
    return is_blank_or_comment(line) && !(loose && label_size(line, true));
}

static char *cut_comment(char *line) {
    for (char *sign = line; (sign = strpbrk(sign, "#/")); sign++) {
        if (sign == line || !g_ascii_isspace(sign[-1]) || !is_blank_or_comment(sign))
            continue;
        /* In "cold, #N/A, cord" it is a cell. */
        if (*sign == '/' || !sign[1] || sign[1] == ' ' || !strpbrk(sign, DELIMITERS)) {
            *sign = '\0';
            break;
        }
    }
    return trim(line);
}

char *undecorate(char *line, bool loose) {
    line = trim(line);
    if (says_nothing(line, loose))
        return line + strlen(line);
    size_t label = label_size(line, loose);
    return cut_comment(line[label] ? line + label : line);
}

char *cut_note(char *entry) {
    entry = cut_comment(entry);
    size_t label = label_size(entry, false);
    line_parts parts = take_apart(entry + label, false);
    if (parts.shape == NOTE)
        entry[label + parts.size] = '\0';
    return entry;
}

char *bare_word(char *entry) {
    entry = trim(entry);
    size_t label = label_size(entry, false);
    entry = unquote(entry[label] ? entry + label : entry);
    char *end = entry;
    while (is_letter(end) || g_unichar_ismark(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    /* Scrabble lists mark the words that only some dictionaries have. C# is no such word. */
    if (end - entry > 1 && !*past(end, "#$+*^°§†‡¢"))
        *end = '\0';
    return entry;
}

bool holds_a_word(const char *entry, size_t size) {
    char copy[2 * WL_MAX_TEXT];
    if (size >= sizeof copy)
        return false;
    memcpy(copy, entry, size);
    copy[size] = '\0';
    return is_word(copy) || is_word(bare_word(copy));
}

/* What follows a pair of brackets, or NULL. "colo(u)r" has no note in it. */
static const char *past_brackets(const char *at) {
    if (*at != '(' && *at != '[')
        return NULL;
    const char *end = at + 1 + strcspn(at + 1, *at == '(' ? "()" : "[]");
    return *end && *end != *at && !is_letter(end + 1) ? end + 1 : NULL;
}

static bool starts_a_gloss(const char *at, bool hyphens) {
    if (*at == '-')
        return hyphens || at[-1] == ' ' || is_among(at + 1, " ->");
    return is_among(at, ":=–—―→");
}

static bool has_small_letter(const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_islower(g_utf8_get_char(text)))
            return true;
    return false;
}

line_parts take_apart(const char *line, bool hyphens) {
    const char *at = *line ? g_utf8_next_char(line) : line;
    while (g_ascii_isalnum(*at) || (*at && !strchr(" " DELIMITERS, *at) &&
                                    !starts_a_gloss(at, hyphens) && !past_brackets(at)))
        at = g_utf8_next_char(at);
    line_parts parts = {ALONE, (size_t)(at - line), at + strspn(at, " ")};
    at = parts.rest;
    for (const char *end; (end = past_brackets(at)); at = end + strspn(end, " "))
        parts.shape = NOTE;
    if (!at[strspn(at, " " DELIMITERS)])
        return parts;
    bool noted = *at == '(' || parts.shape == NOTE;
    bool capitals = case_of(line) == CAPITALS && is_letter(line) && !g_ascii_isdigit(*at);
    if (strchr(DELIMITERS, *at) || (!noted && !starts_a_gloss(at, hyphens) && is_number(at)))
        parts.shape = CELLS;
    else if (noted || starts_a_gloss(at, hyphens) || (capitals && has_small_letter(at)))
        parts.shape = GLOSS;
    else
        parts.shape = PHRASE;
    return parts;
}

letter_case case_of(const char *text) {
    while (*text && !is_letter(text))
        text = g_utf8_next_char(text);
    if (!g_unichar_isupper(g_utf8_get_char(text)))
        return SMALL;
    return g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(text))) ? CAPITALS : CAPITALIZED_WORD;
}

bool is_letter_heading(const char *line) {
    line += strspn(line, "-=*[( ");
    if (!g_unichar_isupper(g_utf8_get_char(line)))
        return false;
    line = g_utf8_next_char(line);
    return !line[strspn(line, "-=*]):. ")];
}
