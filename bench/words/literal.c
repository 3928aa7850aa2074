/* JSON, JSON Lines, and lists in source code: which of their values are the words. */
#include "words/form.h"
#include "words/headings.h"
#include "words/source_code.h"

enum { OPENING_LINES = 200 };

static bool matches(const char *pattern, const GString *text) {
    return g_regex_match_simple(pattern, text->str, G_REGEX_MULTILINE, 0);
}

/* As the lines of a plain list, a glossary or a table do, and those of a program do not. */
static bool starts_with_an_entry(const sampled_line *line) {
    const char *text = line->text, *rest = line->parts.rest;
    return g_ascii_isdigit(*text) ||
           (g_unichar_isalpha(g_utf8_get_char(text)) && line->parts.shape != PHRASE &&
            *rest != '=' && text[line->parts.size] != '(' && holds_a_word(text, line->parts.size));
}

bool is_literal(const sample *seen) {
    static const char sure[] = "\\A[[{][^]}\\n]*$"          /* an open bracket comes first */
                               "|=[^=\\n]*[[({]$"           /* words = [ */
                               "|= *[[({]\\s*['\"]"         /* words = ["cold" */
                               "|\\w=\\(|(%w|\\bqw) ?[[({]" /* the shell, Ruby, Perl */
                               "|= *(\"\"\"|'''|`)$|['\"`]\\.[sS]plit\\b|Fields\\(";
    static const char likely[] =
        "\\A[[{]|\\A\\(.*\\)\\s*\\z"
        "|\\[[^]\\s,]+(, ?[^]\\s,]+){2,}\\]"                    /* [cold, cord, card] */
        "|[[({=]\\s*[\\w:(@]*(['\"`]|“|‘)[^\\s,]+?(['\"`]|”|’)" /* ("cold" */
        "[\\w.()]*\\s*([],;:'\"]|=>|to |$)";
    g_autoptr(GString) opening = g_string_new(NULL);
    size_t lines = MIN(seen->count, OPENING_LINES), entries = 0;
    for (size_t i = 0; i < lines; i++)
        g_string_append_c(g_string_append(opening, seen->lines[i].text), '\n');
    if (!strpbrk(opening->str, "[({="))
        return false;
    for (size_t i = 0; i < lines; i++)
        entries += starts_with_an_entry(&seen->lines[i]);
    return matches(sure, opening) ||
           ((lines < 3 || 2 * entries <= lines) && matches(likely, opening));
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

/* Whether an object defines its keys, rather than holds a list and some facts about it. */
static bool is_dictionary(json_t *object) {
    enum { MANY_LISTS = 8, MANY_KEYS = 20 };
    const char *key;
    json_t *value;
    size_t keys = json_object_size(object), lists = 0, words = 0, longest = 2;
    json_object_foreach(object, key, value) {
        lists += json_is_array(value);
        words += is_word(key);
        longest = MAX(longest, json_array_size(value));
    }
    if (lists == 0)
        return true;
    if (3 * words < 2 * keys) /* the names of groups */
        return false;
    return lists == keys ? keys >= MANY_LISTS || keys > longest
                         : keys >= MANY_KEYS && keys > longest;
}

/* Of {"language": "en", "words": {"cold": 1}}, the inner object; of any other, itself. */
static json_t *innermost_dictionary(json_t *object) {
    const char *key;
    json_t *value, *inner = object;
    json_object_foreach(object, key, value) {
        if (json_is_object(value) && (inner != object || !names_the_word_column(key)))
            return object;
        inner = json_is_object(value) ? value : inner;
    }
    return inner;
}

static bool read_object(word_list *list, json_t *object, GError **error) {
    const char *key, *array_key = NULL, *column = list->options.column;
    json_t *value;
    if (column && json_is_array(json_object_get(object, column)))
        return read_array(list, json_object_get(object, column), NULL, error);
    if (!column && is_dictionary(object))
        return read_keys(list, innermost_dictionary(object));
    json_object_foreach(object, key, value) {
        if (json_is_array(value) && (!array_key || names_the_word_column(key)))
            array_key = key;
    }
    g_autofree char *shown = excerpt(array_key ? array_key : column);
    if (!array_key)
        return refuse(error, "it has no list called \"%s\"", shown);
    if (json_object_size(object) > 1 && (column || !names_the_word_column(array_key)))
        return refuse(error,
                      "the words could be the object's keys or in one of its lists; choose with "
                      "--format json-keys or, say, --column \"%s\"",
                      shown);
    list->read_as = g_strdup_printf("the JSON list \"%s\"", shown);
    return read_array(list, json_object_get(object, array_key), column, error);
}

/* One value, or an array of those of JSON Lines. NULL if it is neither. */
static json_t *parse_json(const char *text) {
    json_t *values = json_array();
    for (const char *end = text + strlen(text); *text; text += strspn(text, " \t\n")) {
        json_error_t problem;
        json_t *value = json_loadb(text, (size_t)(end - text),
                                   JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, &problem);
        if (json_array_append_new(values, value) != 0) {
            json_decref(values);
            return NULL;
        }
        text += problem.position;
    }
    json_t *root = json_incref(json_array_size(values) == 1 ? json_array_get(values, 0) : values);
    json_decref(values);
    return root;
}

/* Among several lists, --column chooses the list, and is then spent. */
static json_t *parse_source(word_list *list, GError **error) {
    g_autoptr(GArray) lists = lists_in_source(list->text->str, error);
    if (!lists) {
        g_prefix_error(error, "it looks like JSON or source code, but ");
        return NULL;
    }
    guint64 number = 1;
    const char *column = list->options.column;
    if (lists->len == 0) {
        refuse(error, "it looks like JSON or source code, but has no list of words; save the list "
                      "alone or, if it is one word a line, use --format lines");
        return NULL;
    }
    if (lists->len > 1) {
        if (!column || !g_ascii_string_to_unsigned(column, 10, 1, lists->len, &number, NULL)) {
            refuse(error,
                   "it has %u lists, the first two on lines %zu and %zu; choose one with "
                   "--column 1, --column 2 and so on",
                   lists->len, g_array_index(lists, source_list, 0).line,
                   g_array_index(lists, source_list, 1).line);
            return NULL;
        }
        list->options.column = NULL;
    }
    const source_list *chosen = &g_array_index(lists, source_list, number - 1);
    if (json_is_array(chosen->value) && chosen->line > 1)
        list->read_as = g_strdup_printf("source code, the list on line %zu", chosen->line);
    return json_incref(chosen->value);
}

static bool read_document(word_list *list, bool keys, GError **error) {
    const char *start = skip_space_and_comments(list->text->str);
    /* Parsed JSON is many times the size of its text, so count its values first. */
    size_t values = 0;
    for (const char *at = start; *at; at++)
        values += *at == ',' || *at == '[' || *at == '{';
    if (values > WL_MAX_WORDS)
        return refuse(error, "a JSON list may have at most 5,000,000 values");
    json_t *root = parse_json(start);
    root = root ? root : parse_source(list, error);
    if (!root)
        return false;
    bool done = json_is_array(root) ? read_array(list, root, list->options.column, error)
                : keys              ? read_keys(list, root)
                                    : read_object(list, root, error);
    json_decref(root);
    return done;
}

bool read_literal(word_list *list, const sample *seen, GError **error) {
    (void)seen;
    return read_document(list, false, error);
}

bool read_json_keys(word_list *list, const sample *seen, GError **error) {
    (void)seen;
    return read_document(list, true, error);
}
