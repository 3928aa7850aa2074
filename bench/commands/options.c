#include "commands/command.h"

#include <getopt.h>
#include <math.h>

static void add_options(GArray *flat, const option *rows, size_t offset) {
    for (; rows->name; rows++) {
        option row = *rows;
        row.offset += offset;
        if (row.kind == GROUP)
            add_options(flat, row.members, row.offset);
        else
            g_array_append_val(flat, row);
    }
}

GArray *options_of(const command *which) {
    GArray *flat = g_array_new(TRUE, TRUE, sizeof(option));
    add_options(flat, which->options, 0);
    return flat;
}

uint64_t parse_number(const char *name, const char *text, uint64_t least) {
    g_autoptr(GString) digits = g_string_new(text);
    g_string_replace(digits, "_", "", 0);
    if (g_regex_match_simple("^\\d{1,3}(,\\d{3})+$", text, 0, 0))
        g_string_replace(digits, ",", "", 0);
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(digits->str, 10, least, G_MAXINT64, &number, NULL))
        fail("--%s needs a whole number, %d or more, not \"%s\"", name, (int)least, text);
    return number;
}

static double parse_seconds(const char *name, const char *text) {
    char *end;
    double seconds = g_ascii_strtod(text, &end);
    if (*end || !(seconds > 0) || !isfinite(seconds))
        fail("--%s needs a number of seconds above 0, not \"%s\"", name, text);
    return seconds;
}

static void append_values(const option *entry, GPtrArray **values, const char *text) {
    if (!*values)
        *values = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) parts = g_strsplit(text, ",", entry->kind == PATHS ? 1 : -1);
    if (!*parts)
        fail("--%s needs a value: %s", entry->name, entry->value);
    for (char **part = parts; *part; part++)
        g_ptr_array_add(*values, g_strdup(entry->kind == PATHS ? *part : g_strstrip(*part)));
}

static void store(const option *entry, const char *text, void *given) {
    void *field = (char *)given + entry->offset;
    switch (entry->kind) {
    case FLAG: *(bool *)field = true; break;
    case TEXT:
        if (*(const char **)field)
            fail("--%s was given twice", entry->name);
        *(const char **)field = text;
        break;
    case NAMES:
    case PATHS: append_values(entry, field, text); break;
    case COUNT:
    case NUMBER: *(uint64_t *)field = parse_number(entry->name, text, entry->kind == COUNT); break;
    case SECONDS: *(double *)field = parse_seconds(entry->name, text); break;
    case GROUP: break;
    }
}

char **parse_options(const command *which, int count, char **arguments, void *given) {
    enum { FIRST_LONG = 256 };
    g_autoptr(GArray) rows = options_of(which);
    g_autofree struct option *longs = g_new0(struct option, rows->len + 2);
    g_autofree const option **by_code = g_new0(const option *, FIRST_LONG + rows->len);
    g_autoptr(GString) letters = g_string_new(":h");
    longs[rows->len] = (struct option){"help", no_argument, NULL, 'h'};
    for (guint i = 0; i < rows->len; i++) {
        const option *entry = &g_array_index(rows, option, i);
        int code = entry->letter ? entry->letter : FIRST_LONG + (int)i;
        by_code[code] = entry;
        longs[i] = (struct option){entry->name, entry->kind != FLAG, NULL, code};
        if (entry->letter)
            g_string_append_printf(letters, "%c:", entry->letter);
    }
    for (int code; (code = getopt_long(count, arguments, letters->str, longs, NULL)) != -1;) {
        if (code == 'h')
            return NULL;
        if (code == ':')
            fail("%s needs a value", arguments[optind - 1]);
        if (!by_code[code] && optopt > 0 && optopt < FIRST_LONG)
            fail("%s has no option -%c; see `ladder %s --help`", which->name, optopt, which->name);
        if (!by_code[code])
            fail("%s has no option %s; see `ladder %s --help`", which->name, arguments[optind - 1],
                 which->name);
        store(by_code[code], optarg, given);
    }
    if (arguments[optind] && !*which->operands)
        fail("%s takes only options, not \"%s\"; for example: %s", which->name, arguments[optind],
             which->example);
    return arguments + optind;
}
