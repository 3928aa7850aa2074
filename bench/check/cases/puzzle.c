#include "check/cases/puzzle.h"

const judge programmers = {"programmers", "solution", 3, 50, 3, 10, 0};
const judge leetcode = {"leetcode", "ladderLength", 1, 5000, 1, 10, 1};

const judge *judge_named(const char *name) {
    if (!g_ascii_strcasecmp(name, programmers.name) || g_str_equal(name, "43163"))
        return &programmers;
    return !g_ascii_strcasecmp(name, leetcode.name) || g_str_equal(name, "127") ? &leetcode : NULL;
}

puzzle *puzzle_of(const char *name, const char *begin, const char *target, const GPtrArray *words) {
    puzzle *input = g_new(puzzle, 1);
    *input =
        (puzzle){name, g_strdup(begin), g_strdup(target), g_ptr_array_new_with_free_func(g_free)};
    for (size_t i = 0; words && i < words->len; i++)
        g_ptr_array_add(input->words, g_strdup(words->pdata[i]));
    return input;
}

puzzle *puzzle_new(const char *name, const char *begin, const char *target, const char *words) {
    puzzle *input = puzzle_of(name, begin, target, NULL);
    g_auto(GStrv) parts = g_strsplit(words, " ", -1);
    for (char **part = parts; *part; part++)
        puzzle_add(input, *part);
    return input;
}

void puzzle_free(puzzle *input) {
    g_free(input->begin);
    g_free(input->target);
    g_ptr_array_unref(input->words);
    g_free(input);
}

bool puzzle_lists(const puzzle *input, const char *word) {
    return g_ptr_array_find_with_equal_func(input->words, word, g_str_equal, NULL);
}

void puzzle_add(puzzle *input, const char *word) {
    if (!puzzle_lists(input, word))
        g_ptr_array_add(input->words, g_strdup(word));
}

char *puzzle_words(const puzzle *input, const char *separator) {
    GString *joined = g_string_new(NULL);
    for (size_t i = 0; i < input->words->len; i++)
        g_string_append(g_string_append(joined, i ? separator : ""), input->words->pdata[i]);
    return g_string_free(joined, FALSE);
}

int puzzle_steps(const puzzle *input) {
    g_autoptr(reference) oracle = reference_new(input->words);
    return reference_steps(oracle, input->begin, input->target);
}

static bool is_plain(const char *word, size_t length) {
    return strspn(word, G_CSET_a_2_z) == length && !word[length];
}

bool is_legal(const judge *rules, const puzzle *input) {
    size_t length = strlen(input->begin), count = input->words->len;
    if (length < rules->min_length || length > rules->max_length || count < rules->min_words ||
        count > rules->max_words || !is_plain(input->begin, length) ||
        !is_plain(input->target, length) || g_str_equal(input->begin, input->target))
        return false;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++)
        if (!is_plain(input->words->pdata[i], length) ||
            !g_hash_table_add(seen, input->words->pdata[i]))
            return false;
    return true;
}
