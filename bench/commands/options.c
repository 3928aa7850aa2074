#include "commands/command.h"

#include <getopt.h>
#include <math.h>

#define AT(field) offsetof(settings, field)

// clang-format off
const option all_options[] = {
    {"dictionary", 'd', TEXT, AT(dictionary), "FILE", "a word list, or - for standard input (default: built-in English)"},
    {"words", 'w', TEXT, AT(words), "LIST", "the list itself: hot,dot,dog or [\"hot\", \"dot\"]"},
    {"encoding", 0, TEXT, AT(list.encoding), "NAME", "of the list, such as latin1 or cp949 (default: UTF-8 or its BOM)"},
    {"format", 0, TEXT, AT(list.format), "NAME", "lines, words, table, definitions, json, json-keys, hunspell, graphbase"},
    {"column", 0, TEXT, AT(list.column), "NAME", "the column that holds the words: its heading, or its number from 1"},
    {"no-header", 0, FLAG, AT(list.no_header), NULL, "the table's first row is data"},
    {"skip-capitalized", 0, FLAG, AT(list.skip_capitalized), NULL, "drop words that start with a capital: proper nouns"},
    {"solver", 's', NAMES, AT(solvers), "NAME", "how to search; see `ladder list`"},
    {"neighbors", 'n', NAMES, AT(finders), "NAME", "how to find the words one letter away; see `ladder list`"},
    {"timeout", 0, SECONDS, AT(timeout), "SECONDS", "for one search or index (default: 10; compare and trace 1; stats 60)"},
    {"max-work", 0, COUNT, AT(max_work), "N", "the words that one search may expand"},
    {"queries", 0, TEXT, AT(queries), "FILE", "one pair of words a line, or - for standard input"},
    {"all", 0, FLAG, AT(all), NULL, "list every shortest ladder, up to --limit"},
    {"limit", 0, COUNT, AT(limit), "N", "the ladders that --all lists (default: 1000)"},
    {"count", 0, FLAG, AT(count), NULL, "count the shortest ladders"},
    {"html", 0, TEXT, AT(html), "FILE", "write a page that replays the search"},
    {"dot", 0, TEXT, AT(dot), "FILE", "write the explored graph for Graphviz"},
    {"max-events", 0, COUNT, AT(max_events), "N", "for each solver (default: 5000; with --json 1000000)"},
    {"size", 0, COUNT, AT(size), "N", "how many words (default: 20)"},
    {"length", 0, COUNT, AT(length), "N", "the letters in a word"},
    {"seed", 0, NUMBER, AT(seed), "N", "for the random choices (default: 0)"},
    {"family", 0, NAMES, AT(families), "NAME", "only these families; see `ladder list`"},
    {"sizes", 0, NAMES, AT(sizes), "N,N,...", "only these numbers of words"},
    {"quick", 0, FLAG, AT(quick), NULL, "fewer and smaller sizes"},
    {"out", 0, TEXT, AT(out), "DIR", "where to write the report (default: results)"},
    {"baseline", 0, TEXT, AT(baseline), "FILE", "an earlier results.json: show what changed, exit 1 on a regression"},
    {"with", 0, PATHS, AT(with), "FILE", "check a solution, then race it; may be repeated"},
    {"beyond-limits", 0, FLAG, AT(beyond_limits), NULL, "race it on inputs that its judge forbids too"},
    {"problem", 0, TEXT, AT(problem), "NAME", "programmers or leetcode (default: detected)"},
    {"command", 0, TEXT, AT(program), "'PROG'", "check a program in any language, through standard input and output"},
    {"begin", 0, TEXT, AT(begin), "WORD", "with --target and --words: run that one case only"},
    {"target", 0, TEXT, AT(target), "WORD", "see --begin"},
    {"time-limit", 0, SECONDS, AT(time_limit), "SECONDS", "for a solution on one case (default: 2)"},
    {"allow-slow", 0, FLAG, AT(allow_slow), NULL, "pass solutions that are right, but slow on large inputs"},
    {"sanitize", 0, FLAG, AT(sanitize), NULL, "build C and C++ with AddressSanitizer and UBSan"},
    {"require-sandbox", 0, FLAG, AT(require_sandbox), NULL, "refuse to run solutions without bubblewrap"},
    {"jobs", 'j', COUNT, AT(jobs), "N", "how many to run at once (default: one for each core)"},
    {"csv", 0, TEXT, AT(csv), "FILE", "write the verdicts for a spreadsheet"},
    {"junit", 0, TEXT, AT(junit), "FILE", "write them as JUnit XML"},
    {"gradescope", 0, TEXT, AT(gradescope), "FILE", "write them as Gradescope's results.json"},
    {"json", 0, FLAG, AT(json), NULL, "print one JSON object a line, and nothing else"},
    {0},
};
// clang-format on

bool takes_option(const command *which, const option *entry) {
    g_autofree char *spaced = g_strconcat(" ", entry->name, " ", NULL);
    return strstr(which->options, spaced);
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

static void store(const option *entry, const char *text, settings *given) {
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
    }
}

void parse_options(const command *which, int count, char **arguments, settings *given) {
    enum { FIRST_LONG = 256 };
    struct option longs[G_N_ELEMENTS(all_options) + 1] = {{"help", no_argument, NULL, 'h'}};
    const option *by_code[FIRST_LONG + G_N_ELEMENTS(all_options)] = {0};
    g_autoptr(GString) letters = g_string_new(":h");
    int used = 1;
    for (const option *entry = all_options; entry->name; entry++) {
        if (!takes_option(which, entry))
            continue;
        int code = entry->letter ? entry->letter : FIRST_LONG + used;
        by_code[code] = entry;
        longs[used++] = (struct option){entry->name, entry->kind != FLAG, NULL, code};
        if (entry->letter)
            g_string_append_printf(letters, "%c:", entry->letter);
    }
    *given = (settings){0};
    for (int code; (code = getopt_long(count, arguments, letters->str, longs, NULL)) != -1;) {
        if (code == 'h') {
            print_help(which);
            finish(EXIT_DONE);
        }
        if (code == ':')
            fail("%s needs a value", arguments[optind - 1]);
        if (!by_code[code] && optopt > 0 && optopt < FIRST_LONG)
            fail("%s has no option -%c; see `ladder %s --help`", which->name, optopt, which->name);
        if (!by_code[code])
            fail("%s has no option %s; see `ladder %s --help`", which->name, arguments[optind - 1],
                 which->name);
        store(by_code[code], optarg, given);
    }
    given->operands = arguments + optind;
    given->operand_count = (size_t)(count - optind);
    if (given->operand_count > 0 && !*which->operands)
        fail("%s takes only options, not \"%s\"; for example: %s", which->name, given->operands[0],
             which->example);
}

void settings_clear(settings *given) {
    for (const option *entry = all_options; entry->name; entry++)
        if (entry->kind == NAMES || entry->kind == PATHS)
            g_clear_pointer((GPtrArray **)((char *)given + entry->offset), g_ptr_array_unref);
}
