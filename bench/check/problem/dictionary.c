#include "check/problem/dictionary.h"

#include "check/core/cases/spelling.h"
#include "words/word_list.h"

static void read_words(problem *rules) {
    const named_file *file = file_set_find(rules->folder->files, rules->dictionary_name);
    if (!file) {
        settings_refuse(rules->folder->texts, "dictionary",
                        "there is no %s in the problem's folder", rules->dictionary_name);
        return;
    }
    g_autoptr(GError) error = NULL;
    /* The name tells a spreadsheet's column. A .dic would be looked up on disk, for its .aff. */
    list_options options = {.path = has_extension(file->name, ".dic") ? NULL : file->name};
    g_autoptr(word_list) list = word_list_parse(
        g_string_new_len(file->text->str, (gssize)file->text->len), &options, &error);
    if (!list) {
        settings_refuse(rules->folder->texts, "dictionary", "%s: %s", rules->dictionary_name,
                        error->message);
        return;
    }
    rules->dictionary = vector_new();
    text_map *seen = map_new();
    for (size_t i = 0; i < list->words->len; i++) {
        char *word = in_problem_case(rules, list->words->pdata[i]);
        if (is_spelled_with(word, rules->alphabet) && map_add(seen, word, NULL))
            vector_add(rules->dictionary, word);
    }
    in_promised_order(rules, puzzle_on_dictionary(rules, "", ""));
}

/* "work play", or with what the course says of it: "work play 7" (words), "metal azure none". */
static void read_pair(problem *rules, const char *text) {
    g_auto(GStrv) fields = g_regex_split_simple("[\\s/]+", text, 0, 0);
    if (g_strv_length(fields) < 2 || g_strv_length(fields) > 3) {
        settings_refuse(rules->folder->texts, "pairs",
                        "\"%.60s\" is not a pair such as \"work play\" or \"work play 7\"; "
                        "put commas between pairs",
                        text);
        return;
    }
    puzzle *input = puzzle_on_dictionary(rules, in_problem_case(rules, fields[0]),
                                         in_problem_case(rules, fields[1]));
    vector_add(rules->pairs, input);
    const char *why = why_illegal(rules, input);
    if (why) {
        settings_refuse(rules->folder->texts, "pairs", "\"%.60s\" is not a legal pair: %s", text,
                        why);
        return;
    }
    int steps = puzzle_steps(rules, input);
    const char *ours = steps == NO_LADDER ? "none" : text_format("%d", steps + 1);
    if (fields[2] && !g_str_equal(fields[2], ours))
        settings_refuse(rules->folder->texts, "pairs",
                        "\"%.60s\" disagrees with the rules above: by those rules, the number of "
                        "words in its shortest ladder, including both ends, is: %s",
                        text, ours);
}

static void read_time_limit(problem *rules) {
    settings *file = rules->folder->texts;
    const char *key = "dictionary time limit";
    rules->dictionary_time_limit = settings_number(file, key, 0);
    if (settings_text(file, key) && !rules->dictionary_name)
        settings_refuse(file, key, "\"%s\" needs a line `dictionary = FILE`", key);
    else if (settings_text(file, key) && rules->dictionary_time_limit == 0)
        settings_refuse(file, key, "the time limit must be above 0 seconds");
}

void read_dictionary(problem *rules) {
    rules->dictionary_name = settings_text(rules->folder->texts, "dictionary");
    const char *const *pairs = settings_list(rules->folder->texts, "pairs", ",;\n");
    if (*pairs && !rules->dictionary_name)
        settings_refuse(rules->folder->texts, "pairs", "pairs need a line `dictionary = FILE`");
    if (rules->dictionary_name)
        read_words(rules);
    read_time_limit(rules);
    if (rules->dictionary && !*pairs)
        settings_refuse(rules->folder->texts, "dictionary",
                        "a dictionary needs a line such as `pairs = work play, awake sleep`");
    for (; rules->dictionary && *pairs; pairs++)
        read_pair(rules, *pairs);
}
