#include "check/fix/rules.h"

#include "support/console.h"

typedef struct {
    rule_book *book;
    const file_set *files;
    char **clues;
    edit_rule *rule; /* the one being read; a blank line ends it */
} reader;

static void free_step(void *data) {
    rule_step *step = data;
    g_free(step->pattern);
    g_ptr_array_unref(step->replacements);
    g_free(step);
}

static void free_rule(void *data) {
    edit_rule *rule = data;
    g_strfreev(rule->clues);
    g_ptr_array_unref(rule->context);
    g_ptr_array_unref(rule->steps);
    g_free(rule);
}

static edit_rule *current_rule(reader *from) {
    if (!from->rule) {
        from->rule = g_new(edit_rule, 1);
        *from->rule = (edit_rule){g_strdupv(from->clues), g_ptr_array_new_with_free_func(g_free),
                                  g_ptr_array_new_with_free_func(free_step)};
        g_ptr_array_add(from->book->rules, from->rule);
    }
    return from->rule;
}

static GPtrArray *add_step(reader *from, const char *pattern, bool everywhere) {
    rule_step *step = g_new(rule_step, 1);
    *step = (rule_step){g_strdup(pattern), g_ptr_array_new_with_free_func(g_free), everywhere};
    g_ptr_array_add(current_rule(from)->steps, step);
    return step->replacements;
}

/* A rule for each token, which must not be a part of a longer name or operator. */
static void add_swaps(reader *from, const char *list) {
    g_auto(GStrv) tokens = g_strsplit(list, " ", -1);
    for (char **token = tokens; *token; token++) {
        const char *edge = g_ascii_isalpha(**token) ? "\\w" : "[-+<>=!&|]";
        g_autofree char *literal = g_regex_escape_string(*token, -1),
                        *pattern = g_strdup_printf("(?<!%s)%s(?!%s)", edge, literal, edge);
        GPtrArray *replacements = add_step(from, pattern, false);
        for (char **other = tokens; *other; other++)
            if (other != token)
                g_ptr_array_add(replacements, g_strdup(*other));
        from->rule = NULL;
    }
}

static bool read_directive(reader *from, const char *word, const char *rest) {
    const GPtrArray *steps = from->rule ? from->rule->steps : NULL;
    size_t length = strcspn(rest, " ");
    if (g_str_equal(word, "name")) {
        g_hash_table_insert(from->book->names, g_strndup(rest, length),
                            g_strdup(rest + length + (rest[length] == ' ')));
    } else if (g_str_equal(word, "for")) {
        g_strfreev(from->clues);
        from->clues = g_strsplit(rest, " ", -1);
    } else if (g_str_equal(word, "swap")) {
        add_swaps(from, rest);
    } else if (g_str_equal(word, "with")) {
        g_ptr_array_add(current_rule(from)->context, g_strdup(rest));
    } else if (g_str_equal(word, "find") || g_str_equal(word, "every")) {
        add_step(from, rest, *word == 'e');
    } else if (g_str_equal(word, "put") && steps && steps->len > 0) {
        const rule_step *last = steps->pdata[steps->len - 1];
        g_ptr_array_add(last->replacements, g_strdup(rest));
    } else {
        return false;
    }
    return true;
}

static void read_file(reader *from, const named_file *file) {
    g_auto(GStrv) lines = g_strsplit(file->text->str, "\n", -1);
    for (size_t i = 0; lines[i]; i++) {
        char *word = lines[i], *rest = word + strcspn(word, " ");
        if (*rest)
            *rest++ = '\0';
        const named_file *used = g_str_equal(word, "use") ? file_set_find(from->files, rest) : NULL;
        if (used)
            read_file(from, used);
        else if (!*word)
            from->rule = NULL;
        else if (*word != '#' && !read_directive(from, word, rest))
            fail("%s:%zu: \"%s\" makes no sense here", file->name, i + 1, word);
    }
}

rule_book rule_book_for(const language *spoken) {
    rule_book book = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                      g_ptr_array_new_with_free_func(free_rule)};
    g_autoptr(file_set) files = built_in_files("languages/");
    const named_file *own = file_set_find(spoken->files, "edits.txt");
    reader from = {&book, files, g_new0(char *, 1), NULL};
    read_file(&from, own ? own : file_set_find(files, "edits.txt"));
    g_strfreev(from.clues);
    return book;
}

void rule_book_clear(rule_book *book) {
    g_hash_table_unref(book->names);
    g_ptr_array_unref(book->rules);
}
