#include "check/source/headings.h"

#include "check/source/scanning.h"
#include "support/text.h"
#include "words/source.h"

/* The groups are the name, and the parameters with their brackets. */
#define PARAMETERS "\\s*(\\((?:[^()]++|(?2))*\\))"
#define HEADING                                                                                    \
    OUTSIDE_COMMENTS_AND_STRINGS                                                                   \
    "\\b(?|(?:def|function|func|fun)\\s+(\\w+)" PARAMETERS                                         \
    "|(\\w+)\\s*=\\s*function\\s*\\w*" PARAMETERS "|(\\w+)\\s*=" PARAMETERS "(?=[^\\n;]*=>)"       \
    "|(?!(?:if|for|foreach|while|switch|catch|function|func)\\b)(\\w+)" PARAMETERS                 \
    "(?=[\\w\\s,.]*(?:\\{|=>)))"

static char *on_one_line(const char *text, size_t bytes) {
    g_auto(GStrv) words = g_regex_split_simple(
        "\\s+", g_strstrip(text_without(ANY_COMMENT, text_format("%.*s", (int)bytes, text))),
        ON_BYTES, 0);
    return text_join(&(vector){(void **)words, g_strv_length(words), 0}, " ");
}

static vector *parameters_in(const char *list) {
    vector *found = vector_new();
    int depth = 0;
    for (const char *start = list, *at = list;; at++) {
        if (!*at || (*at == ',' && depth <= 0)) {
            char *one = on_one_line(start, (size_t)(at - start));
            if (*one && !is_among(one, (const char *[]){"self", "cls", "void", NULL}))
                vector_add(found, one);
            start = at + 1;
        }
        if (!*at)
            return found;
        depth += (strchr("([{<", *at) != NULL) - (strchr(")]}>", *at) != NULL);
    }
}

static heading heading_at(const char *source, const GMatchInfo *match) {
    int start = 0, open = 0, end = 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    g_match_info_fetch_pos(match, 2, &open, &end);
    g_autofree char *name = g_match_info_fetch(match, 1);
    heading made = {text_copy(name), .line = 1,
                    .parameters =
                        parameters_in(on_one_line(source + open + 1, (size_t)(end - open - 2)))};
    for (int at = 0; at < start; at++)
        made.line += source[at] == '\n';
    const char *ends = g_str_has_prefix(source + start, "def") ? "\n:" : "\n{=;";
    while (start > 0 && !strchr("\n;{}", source[start - 1]))
        start--;
    made.text = on_one_line(source + start, (size_t)(end - start) + strcspn(source + end, ends));
    return made;
}

vector *headings_in(const char *source) {
    g_autoptr(GRegex) regex = g_regex_new(HEADING, ON_BYTES | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    vector *found = vector_new();
    for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        heading one = heading_at(source, match);
        vector_add(found, COPY_OF(one));
    }
    return found;
}
