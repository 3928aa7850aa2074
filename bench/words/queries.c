#include "words/queries.h"

#include "words/rows.h"

#include <jansson.h>

enum { MAX_TITLE_LINES = 10 };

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

static const char *spell(query_list *queries, const char *typed, size_t *length,
                         const char **not_a_word) {
    char text[WL_MAX_TEXT];
    wl_error problem = wl_normalize(typed, text, length);
    if (!problem)
        return g_string_chunk_insert(queries->texts, text);
    g_autofree char *valid = g_utf8_make_valid(typed, -1), *bare = g_strdup(valid);
    problem = wl_normalize(unquote(g_strdelimit(bare, ",", ' ')), text, length);
    if (problem && !*not_a_word) {
        g_autofree char *shown = excerpt(valid);
        g_autofree char *reason =
            g_strdup_printf("\"%s\" is not a word: %s", shown, wl_error_message(problem));
        *not_a_word = g_string_chunk_insert(queries->texts, reason);
    }
    return g_string_chunk_insert(queries->texts, problem ? valid : text);
}

bool query_list_add(query_list *queries, const char *begin, const char *target, GError **error) {
    if (queries->items->len == WL_MAX_WORDS)
        return refuse(error, "a file may have at most 5,000,000 queries");
    query pair = {0};
    pair.begin = spell(queries, begin, &pair.length, &pair.not_a_word);
    pair.target = spell(queries, target, &pair.target_length, &pair.not_a_word);
    g_array_append_val(queries->items, pair);
    return true;
}

char *why_not_asked(const query *pair) {
    if (pair->not_a_word)
        return g_strdup(pair->not_a_word);
    return g_strdup_printf(
        "\"%s\" has %zu letter%s and \"%s\" has %zu; a step changes a letter, so "
        "choose two words of the same length, or use --add-drop",
        pair->begin, pair->length, pair->length == 1 ? "" : "s", pair->target, pair->target_length);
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
    static const char *const wide_separators[] = {"->", "=>", "→", "\u3000"};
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

static bool is_pair(tokens found) {
    return found.count == 2 && is_word(found.first[0]) && is_word(found.first[1]) &&
           g_utf8_strlen(found.first[0], -1) == g_utf8_strlen(found.first[1], -1);
}

/* What stands above the first pair. */
typedef struct {
    size_t lines;
    char delimiter;    /* 0 unless a header names the columns */
    size_t columns[2]; /* of the beginning and the target */
} heading;

static bool read_header(const char *line, heading *out) {
    static const char *const names[2] = {
        "^((begin|start|source|src)([_ ]?word)?|from|word1)$",
        "^((target|end|goal|dst|dest|stop|finish)([_ ]?word)?|to|word2)$"};
    for (const char *delimiter = DELIMITERS " "; *delimiter; delimiter++) {
        g_autofree char *copy = g_strdup(line);
        char *cursor = copy;
        row cells;
        size_t named = 0;
        for (size_t end = 0, filled = next_row(&cursor, *delimiter, &cells); filled && end < 2;
             end++) {
            size_t *column = &out->columns[end];
            for (*column = 0; *column < cells.count; ++*column)
                if (g_regex_match_simple(names[end], cells.cells[*column], G_REGEX_CASELESS, 0))
                    break;
            named += *column < cells.count;
        }
        if (named == 2 && (*delimiter != ' ' || cells.count <= 3)) { /* not a sentence */
            out->delimiter = *delimiter;
            return true;
        }
    }
    return false;
}

/* The lines up to a header; or else up to a blank line, if one line above it reads as a title.
 */
static heading find_heading(const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_TITLE_LINES + 1);
    heading found = {0};
    bool like_a_title = true;
    size_t titles = 0;
    for (size_t i = 0; i < MAX_TITLE_LINES && lines[i]; i++) {
        char *line = trim(lines[i]);
        if (read_header(line, &found)) {
            found.lines = i + 1;
            break;
        }
        tokens words = is_blank_or_comment(line) ? (tokens){0} : split_line(line);
        bool small = words.count > 0 && !g_unichar_isupper(g_utf8_get_char(words.first[0]));
        if (small && is_pair(words))
            break;
        like_a_title = like_a_title && !small && !is_pair(words);
        titles += words.count > 0;
        if (!*line && like_a_title && titles == 1 && !found.lines)
            found.lines = i;
    }
    return found;
}

static tokens pick_columns(char *line, const heading *above) {
    row cells;
    if (!next_row(&line, above->delimiter, &cells))
        return (tokens){line ? 0 : 1, {NULL}}; /* empty, or a quote that is never closed */
    return (tokens){2, {cell_of(&cells, above->columns[0]), cell_of(&cells, above->columns[1])}};
}

static bool parse_lines(query_list *queries, char *text, GError **error) {
    heading above = find_heading(text);
    size_t number = 0;
    for (char *line; (line = next_line(&text));) {
        const char *start = line + strspn(line, " \t");
        if (++number <= above.lines || is_blank_or_comment(start)) {
            queries->headings += !is_blank_or_comment(start);
            continue;
        }
        bool numeric = is_number(line);
        tokens found = above.delimiter ? pick_columns(line, &above) : split_line(line);
        if (found.count == 0 && (!numeric || queries->items->len == 0)) /* a count may come first */
            continue;
        if (found.count != 2)
            return refuse(error,
                          "line %zu: expected two words, such as \"cold warm\", but found %zu",
                          number, found.count);
        if (!query_list_add(queries, found.first[0], found.first[1], error))
            return false;
        g_array_index(queries->items, query, queries->items->len - 1).line = number;
    }
    return true;
}

bool query_list_parse(query_list *queries, GString *bytes, const char *encoding, GError **error) {
    if (!decode_text(bytes, encoding, error))
        return false;
    char *start = skip_space_and_comments(bytes->str);
    bool parsed = *start == '[' || *start == '{' ? parse_json(queries, start, error)
                                                 : parse_lines(queries, bytes->str, error);
    return parsed &&
           (queries->items->len > 0 || refuse(error, "there are no pairs of words in it"));
}
