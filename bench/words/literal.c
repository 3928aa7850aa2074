/* JSON, and flat lists as Python and JavaScript write them. */
#include "words/counts.h"
#include "words/form.h"

#include <jansson.h>

/* The opening bracket, or NULL. Where it comes first it may hold anything. A list of quoted words
 * may also start the second or third line, or follow an equals sign, as it does in source code. */
char *find_literal(char *text) {
    char *at = skip_space_and_comments(text);
    if (*at == '[' || *at == '{')
        return at;
    g_autofree char *opening = g_strndup(at, SAMPLE_LINE_BYTES);
    g_autoptr(GRegex) pattern =
        g_regex_new("\\A(?:.*\\n+){0,2}?(?:[^=\\n]*=.*?|\\s*)([[{(])(?:\\s|#.*|//.*)*+['\"]",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    return g_regex_match(pattern, opening, 0, &match) &&
                   g_match_info_fetch_pos(match, 1, &start, NULL)
               ? at + start
               : NULL;
}

static void add_copy(word_list *list, const char *entry) {
    word_list_add(list, g_string_chunk_insert(list->copies, entry));
}

/* The number that is named as a count, or else the first that may be one. */
static json_t *count_of_record(json_t *record) {
    const char *key;
    size_t number;
    json_t *value, *first = json_is_number(record) ? record : NULL;
    json_object_foreach(record, key, value) {
        if (!json_is_number(value) || names_a_place(key))
            continue;
        if (names_a_count(key))
            return value;
        first = first ? first : value;
    }
    json_array_foreach(record, number, value) {
        if (json_is_number(value))
            return value;
    }
    return first;
}

static void add_record(word_list *list, const char *word, json_t *record) {
    json_t *count = list->options.counts ? count_of_record(record) : NULL;
    if (count)
        word_list_add_counted(list, g_string_chunk_insert(list->copies, word),
                              MAX(json_number_value(count), 0));
    else
        add_copy(list, word);
}

/* Returns what follows the closing quote, or NULL if there is none. */
static char *read_quoted(char *at, GString *entry) {
    char quote = *at++;
    while (*at != quote) {
        if (!*at || *at == '\n')
            return NULL;
        size_t digits = *at != '\\' ? 0 : at[1] == 'x' ? 2 : at[1] == 'u' ? 4 : 0;
        if (digits && strspn(at + 2, "0123456789abcdefABCDEF") >= digits) {
            g_autofree char *hex = g_strndup(at + 2, digits);
            gunichar point = (gunichar)g_ascii_strtoull(hex, NULL, 16);
            g_string_append_unichar(entry, point && g_unichar_validate(point) ? point : 0xFFFD);
            at += 2 + digits;
        } else if (at[0] == '\\' && at[1] == 'n') { /* as readlines() leaves them */
            g_string_append_c(entry, '\n');
            at += 2;
        } else {
            if (at[0] == '\\' && at[1])
                g_string_append_c(entry, *at++);
            g_string_append_c(entry, *at++);
        }
    }
    return at + 1;
}

static bool read_flat_list(word_list *list, char *at) {
    g_autoptr(GString) entry = g_string_new(NULL);
    bool any_quoted = false;
    for (at = skip_space_and_comments(at + 1); *at && !strchr("])}", *at);) {
        g_string_truncate(entry, 0);
        bool quoted = *at == '\'' || *at == '"';
        if (quoted) {
            at = read_quoted(at, entry);
        } else {
            size_t size = strcspn(at, ",\n[](){}:'\"");
            g_string_append_len(entry, at, (gssize)size);
            at += size;
        }
        if (!at)
            return false;
        at = skip_space_and_comments(at);
        if (!*at || !strchr(",])}", *at))
            return false;
        at = skip_space_and_comments(at + (*at == ','));
        any_quoted = any_quoted || quoted;
        if (any_quoted && !quoted) /* None or null among strings */
            word_list_skip(list, g_string_chunk_insert(list->copies, entry->str));
        else
            add_copy(list, entry->str);
    }
    return *at && !*skip_space_and_comments(at + 1 + strspn(at + 1, ");`\n"));
}

/* The member of a record that holds its word: the one named, or else the only string. */
static json_t *word_of_record(json_t *record, const char *column) {
    const char *key;
    json_t *value, *only = NULL;
    size_t strings = 0, number = 0;
    json_object_foreach(record, key, value) {
        if (column ? !g_ascii_strcasecmp(key, column) : names_the_word_column(key))
            return value;
        if (json_is_string(value) && strings++ == 0)
            only = value;
    }
    json_array_foreach(record, number, value) {
        if (column && number + 1 == g_ascii_strtoull(column, NULL, 10))
            return value;
        if (json_is_string(value) && strings++ == 0)
            only = value;
    }
    return !column && strings == 1 ? only : NULL;
}

static bool read_array(word_list *list, json_t *array, const char *column, GError **error) {
    size_t number;
    json_t *item;
    json_array_foreach(array, number, item) {
        if (json_is_object(item) || json_is_array(item))
            item = word_of_record(item, column);
        if (!item)
            return refuse(error,
                          "cannot tell which part of item %zu is the word; choose it with "
                          "--column NAME or --column NUMBER",
                          number + 1);
        if (json_is_string(item))
            add_record(list, json_string_value(item), json_array_get(array, number));
        else
            word_list_skip(list, "a JSON value that is not a string");
    }
    return true;
}

static bool read_keys(word_list *list, json_t *object) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) add_record(list, key, value);
    list->read_as = g_strdup("the keys of a JSON object");
    return true;
}

static bool read_object(word_list *list, json_t *object, GError **error) {
    const char *key, *array_key = NULL, *column = list->options.column;
    json_t *value;
    if (column && json_is_array(json_object_get(object, column)))
        return read_array(list, json_object_get(object, column), NULL, error);
    json_object_foreach(object, key, value) {
        if (json_is_array(value) && (!array_key || names_the_word_column(key)))
            array_key = key;
    }
    if (!array_key)
        return column ? refuse(error, "it has no list called \"%s\"", column)
                      : read_keys(list, object);
    if (json_object_size(object) > 1 && (column || !names_the_word_column(array_key)))
        return refuse(error,
                      "the words could be the object's keys or in one of its lists; choose with "
                      "--format json-keys or, say, --column \"%.40s\"",
                      array_key);
    list->read_as = g_strdup_printf("the JSON list \"%.40s\"", array_key);
    return read_array(list, json_object_get(object, array_key), column, error);
}

static bool read_document(word_list *list, char *text, bool keys, GError **error) {
    char *start = find_literal(text);
    if (!start)
        return refuse(error, "it is not JSON: it does not start with [ or {");
    /* Parsed JSON is many times the size of its text, so count its values first. */
    size_t values = 0;
    for (const char *at = start; *at; at++)
        values += *at == ',' || *at == '[' || *at == '{';
    if (values > WL_MAX_WORDS)
        return refuse(error, "a JSON list may have at most 5,000,000 values");

    json_error_t problem = {0};
    json_t *root = json_loads(start, JSON_DECODE_INT_AS_REAL, &problem);
    if (!root) {
        if (!problem.text[0] || json_error_code(&problem) == json_error_out_of_memory)
            return refuse(error, "%s", wl_error_message(WL_ERROR_MEMORY));
        if (json_error_code(&problem) == json_error_stack_overflow)
            return refuse(error, "its JSON is nested deeper than the limit of 2,048 levels");
        return read_flat_list(list, start) ||
               refuse(error,
                      "it starts like JSON, but line %d is not: %s; save the list alone or, if it "
                      "is one word a line, use --format lines",
                      problem.line, problem.text);
    }
    bool done = json_is_array(root) ? read_array(list, root, list->options.column, error)
                : keys              ? read_keys(list, root)
                                    : read_object(list, root, error);
    json_decref(root);
    return done;
}

bool read_literal(word_list *list, char *text, GError **error) {
    return read_document(list, text, false, error);
}

bool read_json_keys(word_list *list, char *text, GError **error) {
    return read_document(list, text, true, error);
}
