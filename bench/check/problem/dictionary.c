#include "check/problem/dictionary.h"

#include "check/core/cases/puzzle.h"
#include "words/word_list.h"

static char *in_the_alphabet(const problem *rules, const char *word) {
    return g_ascii_isupper(*rules->alphabet) ? g_ascii_strup(word, -1) : g_ascii_strdown(word, -1);
}

static void read_words(problem *rules) {
    const named_file *file = file_set_find(rules->files, rules->dictionary_name);
    if (!file) {
        settings_refuse(rules->texts, "dictionary", "there is no %s in the problem's folder",
                        rules->dictionary_name);
        return;
    }
    g_autoptr(GError) error = NULL;
    /* The name tells a spreadsheet's column. A .dic would be looked up on disk, for its .aff. */
    list_options options = {.path = has_extension(file->name, ".dic") ? NULL : file->name};
    g_autoptr(word_list) list = word_list_parse(
        g_string_new_len(file->text->str, (gssize)file->text->len), &options, &error);
    if (!list) {
        settings_refuse(rules->texts, "dictionary", "%s: %s", rules->dictionary_name,
                        error->message);
        return;
    }
    rules->dictionary = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < list->words->len; i++) {
        g_autofree char *word = in_the_alphabet(rules, list->words->pdata[i]);
        if (!word[strspn(word, rules->alphabet)] && !g_hash_table_contains(seen, word)) {
            g_hash_table_add(seen, word);
            g_ptr_array_add(rules->dictionary, g_steal_pointer(&word));
        }
    }
}

/* "work play", or with what the course says of it: "work play 7" (words), "metal azure none". */
static void read_pair(problem *rules, const char *text) {
    g_auto(GStrv) fields = g_regex_split_simple("[\\s/]+", text, 0, 0);
    if (g_strv_length(fields) < 2 || g_strv_length(fields) > 3) {
        settings_refuse(rules->texts, "pairs",
                        "\"%.60s\" is not a pair such as \"work play\" or \"work play 7\"; "
                        "put commas between pairs",
                        text);
        return;
    }
    published_pair pair = {in_the_alphabet(rules, fields[0]), in_the_alphabet(rules, fields[1])};
    g_array_append_val(rules->pairs, pair);
    g_autoptr(puzzle) input = puzzle_on_dictionary(rules, pair.begin, pair.target);
    const char *why = why_illegal(rules, input);
    if (why) {
        settings_refuse(rules->texts, "pairs", "\"%.60s\" cannot be asked: %s", text, why);
        return;
    }
    int steps = puzzle_steps(rules, input);
    g_autofree char *ours =
        steps == NO_LADDER ? g_strdup("none") : g_strdup_printf("%d", steps + 1);
    if (fields[2] && !g_str_equal(fields[2], ours))
        settings_refuse(rules->texts, "pairs",
                        "\"%.60s\" disagrees with the rules above: by those, the words in "
                        "its shortest ladder, ends included, are: %s",
                        text, ours);
}

void read_dictionary(problem *rules) {
    rules->dictionary_name = settings_text(rules->texts, "dictionary");
    const char *const *pairs = settings_list(rules->texts, "pairs", ",;\n");
    if (*pairs && !rules->dictionary_name)
        settings_refuse(rules->texts, "pairs", "pairs need a line `dictionary = FILE`");
    if (rules->dictionary_name)
        read_words(rules);
    if (rules->dictionary && !*pairs)
        settings_refuse(rules->texts, "dictionary",
                        "a dictionary needs a line such as `pairs = work play, awake sleep`");
    for (; rules->dictionary && *pairs; pairs++)
        read_pair(rules, *pairs);
}
