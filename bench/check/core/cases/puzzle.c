#include "check/core/cases/puzzle.h"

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
    for (char **word = parts; *word; word++)
        puzzle_add(input, *word);
    return input;
}

puzzle *puzzle_on_dictionary(const problem *rules, const char *begin, const char *target) {
    puzzle *input = g_new(puzzle, 1);
    *input = (puzzle){"a published pair", g_strdup(begin), g_strdup(target),
                      g_ptr_array_ref(rules->dictionary)};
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

/* The words that a ladder could use: none, where the rules settle that there is no ladder. */
static GPtrArray *usable_words(const problem *rules, const puzzle *input) {
    GPtrArray *words = g_ptr_array_new();
    if ((rules->equal_ends != IS_SEARCHED && g_str_equal(input->begin, input->target)) ||
        (rules->unlisted_begin != IS_SEARCHED && !puzzle_lists(input, input->begin)))
        return words;
    for (size_t i = 0, length = strlen(input->begin); i < input->words->len; i++)
        if (rules->step.add_drop || strlen(input->words->pdata[i]) == length)
            g_ptr_array_add(words, input->words->pdata[i]);
    return words;
}

char **puzzle_ladder(const problem *rules, const puzzle *input) {
    g_autoptr(GPtrArray) words = usable_words(rules, input);
    g_autoptr(reference) oracle = reference_new_with_rules(words, &rules->step);
    g_autofree const char **ladder = reference_ladder(oracle, input->begin, input->target);
    return g_strdupv((char **)ladder);
}

int puzzle_steps(const problem *rules, const puzzle *input) {
    g_auto(GStrv) ladder = puzzle_ladder(rules, input);
    return ladder ? (int)g_strv_length(ladder) - 1 : NO_LADDER;
}

typedef struct {
    const reference_rules *step;
    int steps;
    GPtrArray *levels; /* for each rung, the words that a shortest ladder has there */
    char **path;
    GPtrArray *found;
} listing;

static bool list_from(listing *job, int rung) {
    if (rung > job->steps) {
        g_ptr_array_add(job->found, g_strjoinv(" -> ", job->path));
        return (size_t)job->found->len * (size_t)rung <= MAX_LADDER_WORDS;
    }
    const GPtrArray *level = job->levels->pdata[rung];
    for (size_t i = 0; i < level->len; i++) {
        job->path[rung] = level->pdata[i];
        if (one_step_apart(job->step, job->path[rung - 1], job->path[rung]) &&
            !list_from(job, rung + 1))
            return false;
    }
    return true;
}

GPtrArray *puzzle_ladders(const problem *rules, const puzzle *input) {
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free),
                         words = usable_words(rules, input);
    g_autoptr(reference) oracle = reference_new_with_rules(words, &rules->step);
    int steps = reference_steps(oracle, input->begin, input->target);
    if (steps == NO_LADDER)
        return g_steal_pointer(&found);
    g_autofree int *taken =
        g_memdup2(reference_distances(oracle, input->begin), words->len * sizeof(int));
    const int *left = reference_distances(oracle, input->target);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int rung = 0; rung <= steps; rung++)
        g_ptr_array_add(levels, g_ptr_array_new());
    for (size_t i = 0; i < words->len; i++)
        if (taken[i] > 0 && left[i] != NO_LADDER && taken[i] + left[i] == steps)
            g_ptr_array_add(levels->pdata[taken[i]], words->pdata[i]);
    g_autofree char **path = g_new0(char *, (size_t)steps + 2);
    path[0] = input->begin;
    return list_from(&(listing){&rules->step, steps, levels, path, found}, 1)
               ? g_steal_pointer(&found)
               : NULL;
}

static const char *why_list_is_illegal(const problem *rules, const puzzle *input) {
    if (input->words->len < rules->list_size.least || input->words->len > rules->list_size.most)
        return "the list has too few or too many words";
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < puzzle_word_count(input); i++) {
        char *word = puzzle_word((puzzle *)input, i);
        size_t length = strlen(word);
        if (strspn(word, rules->alphabet) != length)
            return "a word has a letter that is not in the alphabet";
        if (length < rules->word_length.least || length > rules->word_length.most)
            return "a word is too short or too long";
        if (!rules->mixed_lengths && length != strlen(input->begin) && word != input->target)
            return "the words differ in length";
        if (i < input->words->len && !g_hash_table_add(seen, word))
            return "a word is listed twice";
    }
    return NULL;
}

static bool has_too_many_ladders(const problem *rules, const puzzle *input) {
    for (size_t i = 0; i < rules->parts->len; i++) {
        if (wants_all_ladders(part_at(rules, i))) {
            g_autoptr(GPtrArray) ladders = puzzle_ladders(rules, input);
            return !ladders;
        }
    }
    return false;
}

const char *why_illegal(const problem *rules, const puzzle *input) {
    const char *why = is_on_dictionary(rules, input) ? NULL : why_list_is_illegal(rules, input);
    if (why)
        return why;
    if (!*input->begin || !*input->target || input->begin[strspn(input->begin, rules->alphabet)] ||
        input->target[strspn(input->target, rules->alphabet)])
        return "an end is not a word of the alphabet";
    bool equal = g_str_equal(input->begin, input->target);
    if (equal && rules->equal_ends == NEVER_ASKED)
        return "the ends are equal";
    if (rules->unequal_ends == NEVER_ASKED && strlen(input->begin) != strlen(input->target))
        return "the ends differ in length";
    if (rules->unlisted_begin == NEVER_ASKED && !puzzle_lists(input, input->begin))
        return "the first word is not listed";
    /* Courses disagree on a ladder from an unlisted word to itself, so it is never asked. */
    if ((equal || rules->unlisted_target == NEVER_ASKED) && !puzzle_lists(input, input->target))
        return "the target is not listed";
    if (rules->unconnected_ends == NEVER_ASKED && !equal && puzzle_lists(input, input->target) &&
        puzzle_steps(rules, input) == NO_LADDER)
        return "no ladder joins the ends";
    return has_too_many_ladders(rules, input)
               ? "its shortest ladders have more than 100,000 words in all"
               : NULL;
}
