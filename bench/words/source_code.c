#include "words/source_code.h"

typedef struct {
    const char *start, *at;
    const char *counted; /* `line` is the line of this place */
    size_t line, values;
    GArray *quoted, *unquoted; /* of source_list */
    GError *error;
} scanner;

static size_t line_of(scanner *scan) {
    for (; scan->counted < scan->at; scan->counted++)
        scan->line += *scan->counted == '\n';
    return scan->line;
}

static bool follows(const scanner *scan, const char *text) {
    const char *end = scan->at;
    while (end > scan->start && end[-1] == ' ')
        end--;
    size_t size = strlen(text);
    return (size_t)(end - scan->start) >= size && memcmp(end - size, text, size) == 0;
}

static bool comes(const char *at, const char *text) {
    return strncmp(at, text, strlen(text)) == 0;
}

static void pass_space_and_comments(scanner *scan) {
    while (true) {
        scan->at += strspn(scan->at, " \t\n");
        const char *at = scan->at;
        if (comes(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            scan->at = end ? end + 2 : at + strlen(at);
        } else if ((*at == '#' && at[1] != '{') || comes(at, "//") || comes(at, "-- ")) {
            scan->at += strcspn(at, "\n");
        } else if (comes(at, "```")) {
            scan->at += 3;
        } else {
            return;
        }
    }
}

/* `value` then stands for the lists from number `inner` on. */
static void found(GArray *lists, size_t inner, json_t *value, size_t line) {
    source_list list = {json_incref(value), json_object_size(value), line};
    for (size_t i = 0; i < json_array_size(value); i++)
        list.size += !json_is_null(json_array_get(value, i));
    for (size_t i = inner; i < lists->len; i++)
        list.size = MAX(list.size, g_array_index(lists, source_list, i).size);
    g_array_set_size(lists, inner);
    g_array_append_val(lists, list);
}

static json_t *split_words(scanner *scan, const char *text, size_t size) {
    json_t *words = json_array();
    g_autofree char *copy = g_strndup(text, size);
    char *rest = NULL;
    for (char *from = copy, *word;
         (word = strtok_r(from, ", \t\n", &rest)) && ++scan->values <= WL_MAX_WORDS; from = NULL)
        json_array_append_new(words, json_string(word));
    return words;
}

/* What closes the string that starts here, or NULL. A quote after a word is an apostrophe. */
static const char *closing_quote(const scanner *scan, size_t *opening) {
    static const char *const pairs[][2] = {
        {"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"\"", "\""}, {"'", "'"},
        {"`", "`"},           {"“", "”"},     {"‘", "’"}};
    const char *at = scan->at;
    if (*at == '\'' && at - scan->start >= 2 &&
        (at[-1] == '&' || (g_ascii_isalpha(at[-1]) && g_ascii_isalpha(at[-2]))))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        *opening = strlen(pairs[i][0]);
        if (comes(at, pairs[i][0]))
            return pairs[i][1];
    }
    return NULL;
}

/* Returns what follows the letter or its escape. */
static const char *append_letter(GString *text, const char *at) {
    size_t digits = *at != '\\' ? 0 : at[1] == 'x' ? 2 : at[1] == 'u' ? 4 : 0;
    char hex[5] = "";
    for (size_t i = 0; i < digits && g_ascii_isxdigit(at[2 + i]); i++)
        hex[i] = at[2 + i];
    if (digits && strlen(hex) == digits) {
        gunichar point = (gunichar)g_ascii_strtoull(hex, NULL, 16);
        g_string_append_unichar(text, point && g_unichar_validate(point) ? point : 0xFFFD);
        return at + 2 + digits;
    }
    if (at[0] == '\\' && at[1] == 'n') { /* as readlines() leaves them */
        g_string_append_c(text, '\n');
        return at + 2;
    }
    if (at[0] == '\\' && at[1])
        g_string_append_c(text, *at++);
    g_string_append_c(text, *at);
    return at + 1;
}

/* A string, or the list that the program splits it into. */
static json_t *scan_string(scanner *scan, size_t opening, const char *closing) {
    bool many_lines = *closing == '`' || comes(closing + 1, "\"\"") || comes(closing + 1, "''");
    bool split = follows(scan, "Fields(") || (many_lines && follows(scan, "="));
    size_t line = line_of(scan);
    g_autoptr(GString) text = g_string_new(NULL);
    const char *at = scan->at + opening;
    while (*at && !comes(at, closing) && (many_lines || *at != '\n'))
        at = append_letter(text, at);
    if (!comes(at, closing)) {
        if (*closing == '\'') /* a lifetime, or Lisp's quote */
            scan->at += opening;
        else
            refuse(&scan->error, "line %zu opens a quote that is never closed", line);
        return NULL;
    }
    scan->at = at + strlen(closing);
    if (!split && g_ascii_strncasecmp(scan->at, ".split", 6) &&
        !comes(scan->at, ".strip().split") && !comes(scan->at, ".trim().split"))
        return json_string(text->str);
    json_t *words = split_words(scan, text->str, text->len);
    found(scan->quoted, scan->quoted->len, words, line);
    return words;
}

/* [cold, cord], %w(cold cord) or words=(cold cord). */
static bool scan_unquoted_list(scanner *scan) {
    const char *inside = scan->at + 1;
    size_t size = strcspn(inside, "[](){}\"`:=;#/0123456789");
    bool marked = follows(scan, "%w") || follows(scan, "qw");
    if (!inside[size] || !strchr("])}", inside[size]) ||
        (*scan->at == '(' && !marked && !follows(scan, "=") && scan->at != scan->start))
        return false;
    for (const char *at = inside; at < inside + size; at++)
        if ((*at == '\'' && !g_ascii_isalpha(at[-1])) || comes(at, "“") || comes(at, "‘") ||
            (*at == '\'' && !g_ascii_isalpha(at[1])))
            return false;
    json_t *words = split_words(scan, inside, size);
    GArray *lists = marked ? scan->quoted : scan->unquoted;
    if (json_array_size(words) > 1 || scan->at == scan->start)
        found(lists, lists->len, words, line_of(scan));
    json_decref(words);
    scan->at = inside + size + 1;
    return true;
}

/* What stands between two brackets. */
typedef struct {
    json_t *items, *members; /* all the values; those that have a key */
    size_t strings, lists, objects;
    bool quoted_keys, statements;
    json_t *value; /* of the item being read: null if it has only names */
    char *key;
    const char *name; /* the last one met */
} group;

static void end_item(group *in) {
    if (in->value) {
        in->strings += json_is_string(in->value);
        in->lists += json_is_array(in->value);
        in->objects += json_is_object(in->value);
        if (in->key)
            json_object_set(in->members, in->key, in->value);
        json_array_append_new(in->items, g_steal_pointer(&in->value));
    }
    g_clear_pointer(&in->key, g_free);
}

static int interest_of(const json_t *value) {
    return !value                  ? 0
           : json_is_null(value)   ? 1
           : json_is_number(value) ? 2
           : json_is_string(value) ? 3
                                   : 4;
}

/* Of `new ArrayList<>(List.of("a", "b"))` or `"a".to_string()`, only one part matters. */
static void offer(group *in, json_t *value) {
    if (interest_of(value) > interest_of(in->value)) {
        json_decref(in->value);
        in->value = value;
    } else {
        json_decref(value);
    }
}

/* Whether a group may be the list of words: strings, records, or keys with values of one kind. */
static bool is_list(const group *in, bool keyed, bool outermost) {
    size_t size = json_array_size(in->items), nested = in->lists + in->objects;
    if (keyed && (in->quoted_keys || json_is_number(json_array_get(in->items, 0))))
        return true;
    if (nested == 0)
        return 2 * in->strings > size;
    return size > 1 && nested == size && !in->statements && !(outermost && in->lists);
}

/* The group's value, or NULL if it has nothing of interest. */
static json_t *value_of(scanner *scan, const group *in, size_t inner, size_t line, bool outermost) {
    size_t size = json_array_size(in->items);
    bool keyed = in->quoted_keys || (size > 0 && json_object_size(in->members) == size);
    bool square = !outermost && scan->at[-1] == ']';
    if (size == 1 && !keyed && !(square && in->lists == 0)) /* the brackets of a call */
        return json_incref(json_array_get(in->items, 0));
    json_t *value = keyed ? in->members : in->items;
    if (is_list(in, keyed, outermost) || (size == 1 && square && in->objects))
        found(scan->quoted, inner, value, line);
    else if (in->strings + in->lists + in->objects == 0)
        return NULL;
    return json_incref(value);
}

static size_t name_size(const char *at) {
    size_t size = 0;
    while (g_ascii_isalnum(at[size]) || at[size] == '_' || at[size] == '.' ||
           ((unsigned char)at[size] >= 0x80 && !comes(at + size, "“") && !comes(at + size, "‘")))
        size++;
    return size;
}

/* A comma, the colon after a key, a name, a number, or a sign that means nothing here. */
static void scan_other(scanner *scan, group *in, bool outermost) {
    const char *at = scan->at;
    size_t size = name_size(at);
    scan->at += size ? size : comes(at, "::") || comes(at, "\\'") ? 2 : 1;
    if (size) {
        in->name = at;
        offer(in, g_ascii_isdigit(*at) ? json_real(MIN(g_ascii_strtod(at, NULL), G_MAXDOUBLE))
                                       : json_null());
    } else if (*at == ',' || *at == ';') {
        in->statements = in->statements || *at == ';';
        end_item(in);
    } else if (!outermost && !in->key && (comes(at, "=>") || (*at == ':' && at[1] != ':'))) {
        bool quoted = json_is_string(in->value);
        in->quoted_keys = in->quoted_keys || quoted;
        in->key = quoted ? g_strdup(json_string_value(in->value))
                         : g_strndup(in->name, name_size(in->name));
        json_decref(g_steal_pointer(&in->value));
    }
}

static json_t *scan_group(scanner *scan, size_t depth);

/* Passes one token or group, and returns its value if it is a string or a group. */
static json_t *scan_next(scanner *scan, group *in, size_t depth) {
    size_t opening = 0;
    const char *quote = closing_quote(scan, &opening);
    if (quote)
        return scan_string(scan, opening, quote);
    if (!strchr("[({", *scan->at)) {
        scan_other(scan, in, depth == 0);
    } else if (depth == MAX_NESTING) {
        refuse(&scan->error, "it is nested deeper than the limit of 2,048 levels");
    } else if (!scan_unquoted_list(scan)) {
        scan->at++;
        return scan_group(scan, depth + 1);
    }
    return NULL;
}

/* Starts after the opening bracket, and passes the closing one. At depth 0 there are none. */
static json_t *scan_group(scanner *scan, size_t depth) {
    size_t inner = scan->quoted->len, line = line_of(scan);
    group in = {.items = json_array(), .members = json_object(), .name = ""};
    json_type last = JSON_NULL;
    pass_space_and_comments(scan);
    while (!scan->error && *scan->at && (depth == 0 || !strchr("])}", *scan->at))) {
        json_t *value = scan_next(scan, &in, depth);
        /* Lisp and the shell need no commas, nor do records that have a line each. */
        if (value && json_typeof(value) == last && last != JSON_ARRAY)
            end_item(&in);
        last = value ? json_typeof(value) : JSON_NULL;
        scan->values += value != NULL;
        offer(&in, value);
        if (scan->values > WL_MAX_WORDS && !scan->error)
            refuse(&scan->error, "a list may have at most 5,000,000 values");
        pass_space_and_comments(scan);
    }
    if (*scan->at)
        scan->at++;
    else if (depth > 0 && !scan->error)
        refuse(&scan->error, "line %zu opens a bracket that is never closed", line);
    end_item(&in);
    json_t *whole = scan->error ? NULL : value_of(scan, &in, inner, line, depth == 0);
    json_decref(in.items);
    json_decref(in.members);
    return whole;
}

static void clear_list(void *list) {
    json_decref(((source_list *)list)->value);
}

static GArray *new_lists(void) {
    GArray *lists = g_array_new(FALSE, FALSE, sizeof(source_list));
    g_array_set_clear_func(lists, clear_list);
    return lists;
}

GArray *lists_in_source(const char *text, GError **error) {
    g_autoptr(GArray) quoted = new_lists(), unquoted = new_lists();
    scanner scan = {text, text, text, .line = 1, .quoted = quoted, .unquoted = unquoted};
    json_decref(scan_group(&scan, 0));
    if (scan.error) {
        g_propagate_error(error, scan.error);
        return NULL;
    }
    GArray *all = quoted->len ? quoted : unquoted, *rivals = new_lists();
    size_t longest = 0;
    for (size_t i = 0; i < all->len; i++)
        longest = MAX(longest, g_array_index(all, source_list, i).size);
    /* Two strings are more likely the arguments of a call. */
    for (size_t i = 0; i < all->len; i++) {
        source_list list = g_array_index(all, source_list, i);
        if (list.size >= MIN(longest, 3)) {
            json_incref(list.value);
            g_array_append_val(rivals, list);
        }
    }
    return rivals;
}
