#include "input/queries.h"

#include "core/dictionary.h"

#include <jansson.h>

enum { MAX_TITLE_LINES = 5 };

query_list *query_list_new(void) {
    query_list *queries = g_new0(query_list, 1);
    queries->items = g_array_new(FALSE, FALSE, sizeof(query));
    queries->texts = g_string_chunk_new(1 << 12);
    return queries;
}

void query_list_free(query_list *queries) {
    g_array_unref(queries->items);
    g_string_chunk_free(queries->texts);
    g_free(queries);
}

static const char *spell(query_list *queries, const char *typed, size_t *length, GError **error) {
    wl_spelling spelling;
    wl_error problem = wl_spell(typed, &spelling);
    if (problem && g_utf8_validate(typed, -1, NULL)) {
        g_autofree char *copy = g_strdup(typed);
        problem = wl_spell(unquote(g_strdelimit(copy, ",", ' ')), &spelling);
    }
    if (problem) {
        refuse(error, "\"%.40s\" is not a word: %s", typed, wl_error_message(problem));
        return NULL;
    }
    char text[WL_MAX_TEXT];
    wl_write_text(spelling.points, spelling.length, text);
    *length = spelling.length;
    return g_string_chunk_insert(queries->texts, text);
}

bool query_list_add(query_list *queries, const char *begin, const char *target, GError **error) {
    query pair = {0};
    size_t target_length = 0;
    pair.begin = spell(queries, begin, &pair.length, error);
    pair.target = pair.begin ? spell(queries, target, &target_length, error) : NULL;
    if (!pair.target)
        return false;
    if (pair.length != target_length)
        return refuse(error,
                      "\"%s\" has %zu letters and \"%s\" has %zu; a step changes a letter, so "
                      "choose two words of the same length",
                      pair.begin, pair.length, pair.target, target_length);
    if (queries->items->len == WL_MAX_WORDS)
        return refuse(error, "a file may have at most 5,000,000 queries");
    g_array_append_val(queries->items, pair);
    return true;
}

/* A pair is ["cold", "warm"] or {"begin": "cold", "target": "warm"}; arrays may group them. */
static bool add_json(query_list *queries, json_t *value, GError **error) {
    bool object = json_is_object(value);
    json_t *begin = object ? json_object_get(value, "begin") : json_array_get(value, 0);
    json_t *target = object ? json_object_get(value, "target") : json_array_get(value, 1);
    if (json_is_string(begin) && json_is_string(target) &&
        !json_is_string(json_array_get(value, 2)))
        return query_list_add(queries, json_string_value(begin), json_string_value(target), error);
    if (!json_is_array(value))
        return refuse(error, "expected [\"cold\", \"warm\"] or {\"begin\": ..., \"target\": ...}");
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_json(queries, json_array_get(value, i), error))
            return false;
    return true;
}

static bool parse_json(query_list *queries, char *text, GError **error) {
    if (!strchr(text, '"')) /* as Python prints it */
        g_strdelimit(g_strdelimit(g_strdelimit(text, "'", '"'), "(", '['), ")", ']');
    for (; *text; text += strspn(text, " \t\n")) {
        json_error_t problem = {0};
        json_t *value = json_loads(text, JSON_DISABLE_EOF_CHECK, &problem);
        bool added = value ? add_json(queries, value, error)
                           : refuse(error, "it is not valid JSON: %s", problem.text);
        json_decref(value);
        if (!added) {
            g_prefix_error(error, "query %u: ", queries->items->len + 1);
            return false;
        }
        text += problem.position;
    }
    return true;
}

typedef struct {
    size_t count;
    char *first[2];
} tokens;

/* Numbers, such as a row's own or the expected steps, are passed over. */
static tokens split_line(char *line) {
    static const char *const wide_separators[] = {"->", "=>", "→", "\u00A0", "\u3000"};
    for (size_t i = 0; i < G_N_ELEMENTS(wide_separators); i++)
        for (char *at = line; (at = strstr(at, wide_separators[i]));)
            memset(at, ' ', strlen(wide_separators[i]));
    tokens found = {0};
    char *rest = NULL;
    for (char *token; (token = strtok_r(line, " \t,;|", &rest)) && *token != '#'; line = NULL) {
        token = unquote(token);
        if (*token && !is_number(token) && found.count++ < 2)
            found.first[found.count - 1] = token;
    }
    return found;
}

static bool is_header(const char *line) {
    return g_regex_match_simple("\\b((begin|start|source)(_?word)?\\W+(target|end|goal)(_?word)?|"
                                "from\\W+to|word1\\W+word2)\\b",
                                line, G_REGEX_CASELESS, 0);
}

/* The lines up to a header, or up to the first blank line if none of them is meant as a pair. */
static size_t count_heading_lines(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_TITLE_LINES + 1);
    size_t title = 0;
    for (size_t i = 0; i < MAX_TITLE_LINES && lines[i]; i++) {
        char *line = trim(lines[i]);
        if (*line && is_blank_or_comment(line))
            continue;
        if (is_header(line))
            return i + 1;
        tokens found = split_line(line);
        if (found.count == 0 && !title)
            title = i;
        bool small = found.count > 0 && !g_unichar_isupper(g_utf8_get_char(found.first[0]));
        if (small || (found.count == 2 && is_word(found.first[0]) && is_word(found.first[1]) &&
                      g_utf8_strlen(found.first[0], -1) == g_utf8_strlen(found.first[1], -1)))
            break;
    }
    return title;
}

static bool parse_lines(query_list *queries, char *text, GError **error) {
    size_t heading_lines = count_heading_lines(text), number = 0;
    for (char *line; (line = next_line(&text));) {
        number++;
        line = trim(line);
        tokens found = is_blank_or_comment(line) ? (tokens){0} : split_line(line);
        if (found.count == 0 && !is_number(line))
            continue;
        if (number <= heading_lines) {
            queries->headings++;
        } else if (found.count != 2) {
            return refuse(error,
                          "line %zu: expected two words, such as \"cold warm\", but found %zu",
                          number, found.count);
        } else if (!query_list_add(queries, found.first[0], found.first[1], error)) {
            g_prefix_error(error, "line %zu: ", number);
            return false;
        }
    }
    return true;
}

bool query_list_parse(query_list *queries, GString *bytes, const char *encoding, GError **error) {
    if (!decode_text(bytes, encoding, error))
        return false;
    char *start = bytes->str + strspn(bytes->str, " \t\n");
    bool parsed = *start == '[' || *start == '{' ? parse_json(queries, start, error)
                                                 : parse_lines(queries, bytes->str, error);
    return parsed &&
           (queries->items->len > 0 || refuse(error, "there are no pairs of words in it"));
}
