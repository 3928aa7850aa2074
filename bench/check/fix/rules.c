#include "check/fix/rules.h"

#include "support/console.h"

typedef struct {
    rule_book *book;
    const file_set *files;
    const vector *clues;
    edit_rule *rule; /* the one being read; a blank line ends it */
} reader;

static edit_rule *current_rule(reader *from) {
    if (!from->rule) {
        edit_rule made = {from->clues, false, vector_new(), vector_new()};
        vector_add(from->book->rules, from->rule = COPY_OF(made));
    }
    return from->rule;
}

static vector *add_step(reader *from, const char *pattern, bool everywhere) {
    rule_step step = {pattern, vector_new(), everywhere};
    vector_add(current_rule(from)->steps, COPY_OF(step));
    return step.replacements;
}

/* A rule for each token, which must not be a part of a longer name or operator. */
static void add_swaps(reader *from, const vector *tokens) {
    for (size_t i = 0; i < tokens->count; i++) {
        const char *token = tokens->items[i],
                   *edge = g_ascii_isalpha(*token) ? "\\w" : "[-+<>=!&|]";
        vector *replacements =
            add_step(from, text_format("(?<!%s)\\Q%s\\E(?!%s)", edge, token, edge), false);
        for (size_t other = 0; other < tokens->count; other++)
            if (other != i)
                vector_add(replacements, tokens->items[other]);
        from->rule = NULL;
    }
}

static bool read_directive(reader *from, const char *word, const char *rest) {
    const vector *steps = from->rule ? from->rule->steps : NULL;
    vector *tokens = text_split(rest, " ");
    if (same_text(word, "name")) {
        const char *name = vector_remove(tokens, 0, 1);
        map_add(from->book->names, name, NULL);
        map_find(from->book->names, name)->value = text_join(tokens, " "); /* a later one holds */
    } else if (same_text(word, "for")) {
        from->clues = tokens;
    } else if (same_text(word, "exponential")) {
        current_rule(from)->is_exponential = true;
    } else if (same_text(word, "swap")) {
        add_swaps(from, tokens);
    } else if (same_text(word, "with")) {
        vector_add(current_rule(from)->context, rest);
    } else if (same_text(word, "find") || same_text(word, "every")) {
        add_step(from, rest, *word == 'e');
    } else if (same_text(word, "put") && steps && steps->count > 0) {
        vector_add(((rule_step *)steps->items[steps->count - 1])->replacements, rest);
    } else {
        return false;
    }
    return true;
}

static void read_file(reader *from, const named_file *file) {
    const vector *lines = text_split(file->text->str, "\n");
    for (size_t i = 0; i < lines->count; i++) {
        char *word = lines->items[i], *rest = word + strcspn(word, " ");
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

static const char *value_for_none(const part *asked) {
    const char *none = asked->none[0];
    return !none || is_program(asked) || same_text(none, "ends") ? "0"
           : same_text(none, "empty")                            ? "$emptylist"
           : same_text(none, "null")                             ? "$null"
                                                                 : none;
}

rule_book rule_book_for(const language *spoken, const part *asked) {
    rule_book book = {map_new(), vector_new(), asked->search ? asked->function : NULL};
    map_add(book.names, "none", value_for_none(asked));
    g_autoptr(file_set) files = built_in_files("languages/");
    const named_file *own = file_set_find(spoken->files, "edits.txt");
    read_file(&(reader){&book, files, vector_new(), NULL},
              own ? own : file_set_find(files, "edits.txt"));
    if (asked->function) /* which a course may have named as it likes */
        map_find(book.names, "called")->value = text_replace(asked->function, "_", "_?");
    return book;
}
