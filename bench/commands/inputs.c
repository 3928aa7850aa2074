#include "commands/inputs.h"

#include "check/languages/languages.h"
#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"

const option word_source_rows[] = {
    OPTION(word_source, dictionary, TEXT, "dictionary", 'd', "FILE",
           "a word list, or - for standard input (default: built-in English)"),
    OPTION(word_source, words, TEXT, "words", 'w', "LIST",
           "the list itself: hot,dot,dog or [\"hot\", \"dot\"]"),
    OPTION(word_source, list.encoding, TEXT, "encoding", 0, "NAME",
           "the encoding of the list, such as latin1 or cp949 (default: UTF-8 or its BOM)"),
    OPTION(word_source, list.format, TEXT, "format", 0, "NAME",
           "the format of the list: lines, words, table, definitions, json, json-keys, hunspell, "
           "graphbase"),
    OPTION(word_source, list.column, TEXT, "column", 0, "NAME",
           "the column that holds the words: its heading, or its number from 1"),
    OPTION(word_source, list.no_header, FLAG, "no-header", 0, NULL,
           "the table's first row is data, not a header"),
    OPTION(word_source, list.skip_capitalized, FLAG, "skip-capitalized", 0, NULL,
           "skip words that start with a capital letter, such as proper nouns"),
    {0},
};

const option search_choice_rows[] = {
    OPTION(search_choices, solvers, NAMES, "solver", 's', "NAME",
           "how to search; see `ladder list`"),
    OPTION(search_choices, finders, NAMES, "neighbors", 'n', "NAME",
           "how to find the words one letter away; see `ladder list`"),
    OPTION(search_choices, timeout, SECONDS, "timeout", 0, "SECONDS",
           "the time allowed for one search or index (default: 10; 1 for compare and trace)"),
    OPTION(search_choices, max_work, COUNT, "max-work", 0, "N",
           "the most words that one search may expand"),
    {0},
};

/* `all` lists descriptors, each of which starts with its name. Takes it over. */
static GPtrArray *choose(const char *kind, const GPtrArray *names, GPtrArray *all) {
    if (!names)
        return all;
    GPtrArray *chosen = g_ptr_array_new();
    g_autoptr(GString) choices = g_string_new(NULL);
    for (size_t i = 0; i < all->len; i++)
        g_string_append_printf(choices, "%s%s", i ? ", " : "", *(const char **)all->pdata[i]);
    for (size_t n = 0; n < names->len; n++) {
        size_t i = 0;
        while (i < all->len && !g_str_equal(*(const char **)all->pdata[i], names->pdata[n]))
            i++;
        if (i == all->len)
            fail("unknown %s \"%s\"; choose from %s", kind, (char *)names->pdata[n], choices->str);
        if (!g_ptr_array_find(chosen, all->pdata[i], NULL))
            g_ptr_array_add(chosen, all->pdata[i]);
    }
    g_ptr_array_unref(all);
    return chosen;
}

GPtrArray *chosen_solvers(const GPtrArray *names) {
    GPtrArray *all = g_ptr_array_new();
    while (wl_solver_at(all->len))
        g_ptr_array_add(all, (void *)wl_solver_at(all->len));
    return choose("solver", names, all);
}

GPtrArray *chosen_finders(const GPtrArray *names) {
    GPtrArray *all = g_ptr_array_new();
    while (wl_finder_at(all->len))
        g_ptr_array_add(all, (void *)wl_finder_at(all->len));
    return choose("neighbor finder", names, all);
}

GPtrArray *chosen_families(const GPtrArray *names) {
    GPtrArray *all = g_ptr_array_new();
    while (all->len < FAMILY_COUNT)
        g_ptr_array_add(all, (void *)families[all->len]);
    return choose("family", names, all);
}

size_t chosen_length(uint64_t length) {
    if (length > WL_MAX_LENGTH)
        fail("--length is too large: %s", wl_error_message(WL_ERROR_WORD_TOO_LONG));
    return length;
}

wl_options search_options(const search_choices *given, double default_timeout) {
    g_autoptr(GPtrArray) finders = chosen_finders(given->finders);
    if (given->finders && finders->len > 1)
        fail("choose one neighbor finder here; `ladder bench` compares several");
    return (wl_options){.neighbors = given->finders ? given->finders->pdata[0] : NULL,
                        .timeout = given->timeout > 0 ? given->timeout : default_timeout,
                        .max_work = given->max_work,
                        .cancelled = watch_work,
                        .user_data = "searching"};
}

void require_output(const word_source *source, const char *path) {
    if (language_of(path) || (source && source->dictionary && same_file(path, source->dictionary)))
        fail("will not overwrite %s, which looks like an input; name an output file after the "
             "option",
             path);
    require_writable(path);
}

static const char *name_of_file(const char *path) {
    return g_str_equal(path, "-") ? "standard input" : path;
}

query_list *load_queries(const word_source *given, char **operands, const char *file,
                         bool add_drop) {
    query_list *queries = query_list_new();
    g_autoptr(GError) error = NULL;
    if (!file) {
        if (g_strv_length(operands) != 2)
            fail("expected two words, BEGIN and TARGET, such as: cold warm%s",
                 given->words ? " (quote a --words list that has spaces)" : "");
        query_list_add(queries, operands[0], operands[1], NULL);
        if (!can_be_asked(query_at(queries, 0), add_drop))
            fail("%s", why_not_asked(query_at(queries, 0)));
        return queries;
    }
    if (g_strv_length(operands) > 0)
        fail("give either two words or --queries, not both");
    if (g_str_equal(file, "-") && g_strcmp0(given->dictionary, "-") == 0)
        fail("the list and the queries cannot both come from standard input");
    g_autoptr(GString) bytes = read_bytes(file, MAX_FILE_BYTES, &error);
    /* --encoding may be meant for the list alone, so it is used only where it is needed. */
    bool plain = bytes && (g_utf8_validate_len(bytes->str, bytes->len, NULL) ||
                           g_str_has_prefix(bytes->str, "\xFF\xFE"));
    if (!bytes || !query_list_parse(queries, bytes, plain ? NULL : given->list.encoding, &error))
        fail("%s: %s", name_of_file(file), error->message);
    if (queries->headings)
        note("%s: skipped %zu title or header line%s", name_of_file(file), queries->headings,
             plural(queries->headings));
    return queries;
}

word_list *load_words(const word_source *given, size_t length) {
    if (given->dictionary && given->words)
        fail("give either --dictionary or --words, not both");
    const char *name = given->dictionary ? name_of_file(given->dictionary)
                       : given->words    ? "--words"
                                         : "the built-in list";
    list_options options = given->list;
    options.length = length;
    options.path = given->dictionary;
    if (!given->dictionary)
        options.encoding = NULL;
    g_autoptr(GError) error = NULL;
    GString *bytes = given->dictionary
                         ? read_bytes(given->dictionary, MAX_FILE_BYTES, &error)
                         : g_string_new(given->words ? given->words : embedded("english.txt"));
    if (error)
        fail("cannot read %s: %s (--dictionary takes a file or -; leave it out for English)", name,
             error->message);
    word_list *list = word_list_parse(bytes, &options, &error);
    if (!list)
        fail("%s: %s", name,
             given->words && g_file_test(given->words, G_FILE_TEST_EXISTS)
                 ? "that is a file; use --dictionary"
                 : error->message);
    g_autofree char *remarks = word_list_remarks(list);
    if (remarks)
        note("%s: %s", name, remarks);
    if (length && list->words->len == 0)
        note("%s: there are no words of %zu letter%s in it", name, length, plural(length));
    return list;
}
