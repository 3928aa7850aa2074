/* Files of queries: a pair a line, a table, or JSON. */
#include "words/queries.h"
#include "words/rows.h"
#include "words/sample.h"

#include <jansson.h>

enum { MAX_TITLE_LINES = 10, MAX_TOKENS = 8 };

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
    for (const char *end = text + strlen(text); *text; text = skip_space_and_comments(text)) {
        json_error_t problem = {0};
        json_t *value = json_loadb(text, (size_t)(end - text), JSON_DISABLE_EOF_CHECK, &problem);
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
    char *words[MAX_TOKENS];
    bool worded; /* "to" or "into" stood between the two */
} tokens;

static bool is_any(const char *token, const char *one, const char *other) {
    return !g_ascii_strcasecmp(token, one) || !g_ascii_strcasecmp(token, other);
}

/* Blanks out arrows and dashes, and the notes in brackets that follow a word. */
static void blank_signs(char *line) {
    bool after_a_word = false;
    for (char *at = line, *end; *at; at = end) {
        end = g_utf8_next_char(at);
        after_a_word =
            after_a_word || g_ascii_isalpha(*at) || g_unichar_isalpha(g_utf8_get_char(at));
        if (g_ascii_isalnum(*at) || *at == ' ')
            continue;
        if (after_a_word && (*at == '(' || *at == '['))
            end = at + strcspn(at, ")]");
        bool hyphen =
            *at == '-' && at > line && at[-1] != ' ' && g_unichar_isalpha(g_utf8_get_char(end));
        if (!hyphen && g_utf8_strchr("-=<>:~/()[]–—→⇒➔➜⟶↔…", -1, g_utf8_get_char(at)))
            memset(at, ' ', (size_t)(end - at));
    }
}

/* Takes an undecorated line. Numbers, such as the expected steps, are passed over. */
static tokens split_line(char *line) {
    blank_signs(line);
    tokens found = {0};
    char *rest = NULL;
    bool after_number = false;
    for (char *token; (token = strtok_r(line, " " DELIMITERS, &rest)) && *token != '#';
         line = NULL) {
        for (size_t size = strlen(token); size > 0 && strchr(".?!", token[size - 1]);)
            token[--size] = '\0';
        token = unquote(token);
        bool unit = after_number && found.count >= 2 &&
                    (is_any(token, "steps", "step") || is_any(token, "moves", "move"));
        after_number = is_number(token);
        if (*token && !after_number && !unit && found.count++ < MAX_TOKENS)
            found.words[found.count - 1] = token;
    }
    /* cold-warm */
    char *hyphen = found.count == 1 ? strchr(found.words[0], '-') : NULL;
    if (hyphen) {
        *hyphen = '\0';
        return (tokens){2, {found.words[0], hyphen + 1}, false};
    }
    /* cold to warm; from cold to warm; turn cold into warm in 4 steps */
    size_t count = found.count;
    count -= count > 3 && count <= MAX_TOKENS && is_any(found.words[count - 1], "in", "with");
    if ((count == 3 || count == 4) && is_any(found.words[count - 2], "to", "into"))
        return (tokens){2, {found.words[count - 3], found.words[count - 1]}, true};
    return found;
}

static bool starts_with_a_pair(tokens found) {
    size_t lengths[2];
    return found.count >= 2 && wl_normalize(found.words[0], NULL, &lengths[0]) == WL_OK &&
           wl_normalize(found.words[1], NULL, &lengths[1]) == WL_OK && lengths[0] == lengths[1];
}

/* What stands above the first pair. */
typedef struct {
    size_t lines;
    char delimiter;    /* 0 unless a header names the columns */
    size_t columns[2]; /* of the beginning and the target */
} heading;

static bool read_header(const char *line, heading *out) {
    static const char *const names[2] = {
        "^((begin|start|source|src|first)([_ ]?word)?|from|word[_ ]?1|시작)$",
        "^((target|end|goal|dst|dest|stop|finish|second|last)([_ ]?word)?|to|word[_ ]?2|목표|끝)$"};
    for (const char *delimiter = DELIMITERS " "; *delimiter; delimiter++) {
        g_autofree char *copy = g_strdup(line);
        row cells;
        size_t named = 0;
        bool filled = next_row(&(row_reader){.at = copy, .delimiter = *delimiter}, &cells);
        for (size_t end = 0; filled && end < 2; end++) {
            size_t *column = &out->columns[end];
            for (*column = 0; *column < cells.count; ++*column)
                if (g_regex_match_simple(names[end], cells.cells[*column], G_REGEX_CASELESS, 0))
                    break;
            named += *column < cells.count;
        }
        if (named == 2 && (*delimiter != ' ' || cells.count <= 3)) { /* not a sentence */
            /* Under "from -> to" the lines are as free as under a title. */
            bool free =
                *delimiter == ' ' && out->columns[0] == 0 && out->columns[1] + 1 == cells.count;
            out->delimiter = (char)(free ? 0 : *delimiter);
            return true;
        }
    }
    return false;
}

/* One of the first lines, as far as it bears on whether it is a title. */
typedef struct {
    size_t number, words;
    bool paired, worded, labelled, captioned;
    letter_case letters;
} opening_line;

static opening_line look_at(char *line, size_t number, bool loose) {
    opening_line seen = {.number = number, .labelled = label_size(line, loose) > 0};
    line = undecorate(line, loose);
    seen.captioned = g_str_has_suffix(line, ":");
    tokens found = split_line(line);
    seen.words = found.count;
    seen.paired = starts_with_a_pair(found);
    seen.worded = found.worded;
    seen.letters = case_of(found.count ? found.words[0] : "");
    return seen;
}

/* A title must be unlike the line below it, or a mistyped pair would be dropped unseen. */
static bool is_title(opening_line line, opening_line below) {
    bool other_case = line.letters != SMALL && line.letters != below.letters;
    if (line.captioned || (below.labelled && !line.labelled && (other_case || !line.paired)))
        return true;
    if (other_case && below.number > line.number + 1)
        return true;
    if (line.words != 2)
        return line.letters != SMALL ? other_case || !line.paired : line.words > 2 && !line.paired;
    return line.worded != below.worded ? other_case || !line.paired : other_case && !line.paired;
}

static heading find_heading(const char *text, bool loose) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_TITLE_LINES + 2);
    opening_line seen[MAX_TITLE_LINES + 1];
    heading found = {0};
    size_t count = 0;
    bool in_pairs = false;
    for (size_t i = 0; !in_pairs && i <= MAX_TITLE_LINES && lines[i]; i++) {
        char *line = trim(lines[i]);
        bool rule =
            count > 0 && strchr(line, '|') && strstr(line, "--") && says_nothing(line, false);
        if (rule || read_header(line, &found)) { /* Markdown draws a rule under any header */
            found.lines = i + 1;
            return found;
        }
        opening_line *last = &seen[count];
        *last = look_at(line, i + 1, loose);
        count += last->words > 0;
        in_pairs = last->words == 2 && last->paired && last->letters == SMALL && !strchr(line, '|');
    }
    for (size_t i = 0; i + 1 < count; i++) {
        size_t below = i + 1;
        while (below + 1 < count && seen[below].words != 2)
            below++;
        if (!is_title(seen[i], seen[below]))
            break;
        found.lines = seen[i].number;
    }
    return found;
}

static tokens pick_columns(char *line, const heading *above) {
    row cells;
    row_reader from = {.at = line, .delimiter = above->delimiter, .loose_labels = true};
    if (!next_row(&from, &cells))
        return (tokens){.count = from.at ? 0 : 1}; /* empty, or a quote that is never closed */
    char *begin = cell_of(&cells, above->columns[0]), *target = cell_of(&cells, above->columns[1]);
    if (!*begin || !*target)
        return (tokens){.count = 1};
    return (tokens){2, {cut_note(begin), cut_note(target)}, false};
}

static bool parse_lines(query_list *queries, char *text, GError **error) {
    bool loose = has_loose_labels(text);
    heading above = find_heading(text, loose);
    size_t number = 0;
    for (char *line; (line = next_line(&text));) {
        bool empty = says_nothing(line + strspn(line, " \t"), loose);
        if (++number <= above.lines || empty) {
            queries->headings += !empty;
            continue;
        }
        bool numeric = is_number(line);
        tokens found =
            above.delimiter ? pick_columns(line, &above) : split_line(undecorate(line, loose));
        if (found.count == 0 && (!numeric || queries->items->len == 0)) /* a count may come first */
            continue;
        if (found.count != 2)
            return refuse(error,
                          "line %zu: expected two words, such as \"cold warm\", but found %zu",
                          number, found.count);
        if (!query_list_add(queries, found.words[0], found.words[1], error))
            return false;
        g_array_index(queries->items, query, queries->items->len - 1).line = number;
    }
    return true;
}

bool query_list_parse(query_list *queries, GString *bytes, const char *encoding, GError **error) {
    if (!decode_words(bytes, encoding, error))
        return false;
    char *start = skip_space_and_comments(bytes->str);
    bool json = (*start == '[' || *start == '{') && !label_size(start, false);
    bool parsed =
        json ? parse_json(queries, start, error) : parse_lines(queries, bytes->str, error);
    return parsed &&
           (queries->items->len > 0 || refuse(error, "there are no pairs of words in it"));
}
