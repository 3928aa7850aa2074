#include "support/settings.h"

#include <math.h>

typedef struct {
    const char *section, *key, *value; /* a section's heading has no key */
    unsigned line;
    bool used;
} entry;

struct settings {
    const char *name, *section;
    GArray *entries;
    GPtrArray *sections, *asked, *lists;
    GStringChunk *texts;
    char *mistake;
    unsigned mistake_line;
};

enum { NO_LINE = G_MAXINT };

static void record(settings *file, unsigned line, char *message) {
    bool first = !file->mistake || line < file->mistake_line;
    g_free(first ? file->mistake : message);
    if (first) {
        file->mistake = message;
        file->mistake_line = line;
    }
}

static entry *find_in(const settings *file, const char *section, const char *key) {
    for (size_t i = 0; i < file->entries->len; i++) {
        entry *one = &g_array_index(file->entries, entry, i);
        if (g_strcmp0(one->section, section) == 0 && g_strcmp0(one->key, key) == 0)
            return one;
    }
    return NULL;
}

static entry *find(const settings *file, const char *key) {
    entry *own = find_in(file, file->section, key);
    return own ? own : find_in(file, NULL, key);
}

static void add_entry(settings *file, const char *key, const char *value, unsigned line) {
    const entry *earlier = find_in(file, file->section, key);
    if (earlier) {
        record(file, line,
               g_strdup_printf("\"%s\" is on line %u already", key ? key : file->section,
                               earlier->line));
        return;
    }
    entry one = {file->section, key ? g_string_chunk_insert(file->texts, key) : NULL,
                 g_string_chunk_insert(file->texts, value), line, !key};
    g_array_append_val(file->entries, one);
    if (!key)
        g_ptr_array_insert(file->sections, (gint)file->sections->len - 1, (void *)file->section);
}

/* Other such files want quotes around a value, so people write them here too. */
static char *without_quotes(char *value) {
    char *closing = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (!closing || closing[1])
        return value;
    *closing = '\0';
    return value + 1;
}

static void parse_line(settings *file, char *text, unsigned line) {
    bool indented = *text == ' ' || *text == '\t';
    char *end = text;
    while (*end && !(*end == '#' && (end == text || g_ascii_isspace(end[-1]))))
        end++;
    *end = '\0';
    char *equals = strchr(g_strstrip(text), '=');
    entry *last =
        file->entries->len ? &g_array_index(file->entries, entry, file->entries->len - 1) : NULL;
    if (!*text)
        return;
    if (*text == '[' && g_str_has_suffix(text, "]")) {
        text[strlen(text) - 1] = '\0';
        file->section = g_string_chunk_insert(file->texts, g_strstrip(text + 1));
        add_entry(file, NULL, "", line);
    } else if (equals && !(indented &&
                           strspn(text, G_CSET_a_2_z G_CSET_A_2_Z " ") < (size_t)(equals - text))) {
        *equals = '\0';
        add_entry(file, g_strstrip(text), without_quotes(g_strstrip(equals + 1)), line);
    } else if (indented && last && last->key) {
        g_autofree char *longer = g_strconcat(last->value, "\n", text, NULL);
        last->value = g_string_chunk_insert(file->texts, longer);
    } else {
        record(file, line, g_strdup("expected `key = value`, a [section] or a # comment"));
    }
}

settings *settings_parse(const char *name, const char *text) {
    enum { MAX_LINES = 2000 };
    settings *file = g_new(settings, 1);
    *file = (settings){.entries = g_array_new(FALSE, FALSE, sizeof(entry)),
                       .sections = g_ptr_array_new(),
                       .asked = g_ptr_array_new(),
                       .lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                       .texts = g_string_chunk_new(1 << 10)};
    file->name = g_string_chunk_insert(file->texts, name);
    g_ptr_array_add(file->sections, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", MAX_LINES + 1);
    for (unsigned i = 0; lines[i]; i++) {
        if (i == MAX_LINES)
            record(file, i, g_strdup_printf("the file may have at most %d lines", MAX_LINES));
        else
            parse_line(file, lines[i], i + 1);
    }
    file->section = NULL;
    return file;
}

void settings_free(settings *file) {
    g_array_unref(file->entries);
    g_ptr_array_unref(file->sections);
    g_ptr_array_unref(file->asked);
    g_ptr_array_unref(file->lists);
    g_string_chunk_free(file->texts);
    g_free(file->mistake);
    g_free(file);
}

const char *const *settings_sections(const settings *file) {
    return (const char *const *)file->sections->pdata;
}

void settings_enter(settings *file, const char *section) {
    file->section = section;
}

const char *settings_text(settings *file, const char *key) {
    g_ptr_array_add(file->asked, g_string_chunk_insert_const(file->texts, key));
    entry *found = find(file, key), *at_top = find_in(file, NULL, key);
    if (!found)
        return NULL;
    found->used = true;
    if (at_top)
        at_top->used = true;
    if (!*found->value)
        settings_refuse(file, key, "\"%s\" has no value", key);
    return found->value;
}

const char *const *settings_list(settings *file, const char *key, const char *separators) {
    const char *value = settings_text(file, key);
    char **parts = g_strsplit_set(value ? value : "", separators, -1), **kept = parts;
    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part))
            *kept++ = *part;
        else
            g_free(*part);
    }
    *kept = NULL;
    g_ptr_array_add(file->lists, parts);
    return (const char *const *)parts;
}

int settings_choice(settings *file, const char *key, const char *choices) {
    const char *value = settings_text(file, key);
    g_auto(GStrv) each = g_strsplit(choices, " | ", -1);
    for (int i = 0; value && each[i]; i++)
        if (g_ascii_strcasecmp(value, each[i]) == 0)
            return i;
    if (value)
        settings_refuse(file, key, "\"%s\" cannot be \"%.60s\"; choose from: %s", key, value,
                        choices);
    return 0;
}

double settings_number(settings *file, const char *key, double fallback) {
    const char *value = settings_text(file, key);
    char *end = NULL;
    double number = value ? g_ascii_strtod(value, &end) : fallback;
    if (!value || (!*end && isfinite(number) && number >= 0))
        return number;
    settings_refuse(file, key, "\"%s\" needs a number, not \"%.60s\"", key, value);
    return fallback;
}

void settings_refuse(settings *file, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const entry *place = find(file, key);
    record(file, place ? place->line : NO_LINE, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

/* Of letters that a slip of the fingers would explain. */
static bool looks_like(const char *typed, const char *key) {
    int balance[256] = {0}, apart = 0;
    for (; *typed; typed++)
        balance[(guchar)g_ascii_tolower(*typed)]++;
    for (; *key; key++)
        balance[(guchar)*key]--;
    for (size_t i = 0; i < G_N_ELEMENTS(balance); i++)
        apart += abs(balance[i]);
    return apart <= 2;
}

static char *why_unused(const settings *file, const entry *one) {
    if (g_ptr_array_find_with_equal_func(file->asked, one->key, g_str_equal, NULL))
        return g_strdup_printf("\"%s\" belongs at the top, before any [section]", one->key);
    for (size_t i = 0; i < file->asked->len; i++)
        if (looks_like(one->key, file->asked->pdata[i]))
            return g_strdup_printf("unknown key \"%.60s\"; did you mean \"%s\"?", one->key,
                                   (char *)file->asked->pdata[i]);
    return g_strdup_printf("unknown key \"%.60s\"", one->key);
}

bool settings_finish(settings *file, GError **error) {
    /* A misspelled key makes other lines look wrong, so it is reported before them. */
    for (size_t i = 0; i < file->entries->len; i++) {
        const entry *one = &g_array_index(file->entries, entry, i);
        if (!one->used) {
            g_clear_pointer(&file->mistake, g_free);
            record(file, one->line, why_unused(file, one));
            break;
        }
    }
    if (file->mistake && file->mistake_line == NO_LINE)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", file->name, file->mistake);
    else if (file->mistake)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s:%u: %s", file->name,
                    file->mistake_line, file->mistake);
    return !file->mistake;
}

GString *settings_without_comments(const settings *file) {
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < file->entries->len; i++) {
        const entry *one = &g_array_index(file->entries, entry, i);
        g_autoptr(GString) value = g_string_new(one->value);
        g_string_replace(value, "\n", "\n    ", 0);
        bool needs_quotes =
            !strchr(one->value, '\n') && (g_str_has_prefix(one->value, " ") ||
                                          g_str_has_suffix(one->value, " ") || *one->value == '#');
        if (one->key)
            g_string_append_printf(text, needs_quotes ? "%s = \"%s\"\n" : "%s = %s\n", one->key,
                                   value->str);
        else
            g_string_append_printf(text, "\n[%s]\n", one->section);
    }
    return text;
}
