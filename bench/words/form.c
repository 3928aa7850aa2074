/* The one place that decides which form a list is in. The rules are tried in the order of
 * docs/word-lists.md, on the first lines that are neither blank nor comments. */
#include "words/form.h"

typedef bool reader(word_list *list, char *text, GError **error);

static const struct {
    const char *name;
    reader *read;
} formats[] = {
    {"lines", read_lines},       {"words", read_words},
    {"table", read_table},       {"definitions", read_definitions},
    {"json", read_literal},      {"json-keys", read_json_keys},
    {"hunspell", read_hunspell}, {"graphbase", read_graphbase},
};

typedef struct {
    size_t lines, single, flagged, defined; /* how many lines there are, and of each kind */
    char *start[2];                         /* of the first two, in the text */
    bool has_delimiter[2], blank_after[2], starts_with_count;
} sample;

static void classify(sample *seen, char *start, char *line) {
    if (seen->lines < 2) {
        seen->start[seen->lines] = start;
        seen->has_delimiter[seen->lines] = strpbrk(line, DELIMITERS);
    }
    if (seen->lines++ == 0)
        seen->starts_with_count = !line[strspn(line, "0123456789")];
    line = trim(cut_remark(line));
    size_t first_entry = strcspn(line, "/ " DELIMITERS);
    seen->flagged += line[first_entry] == '/';
    seen->single += !strpbrk(line, " " DELIMITERS);
    seen->defined += definition_mark(line) != 0;
}

static sample take_sample(char *text) {
    sample seen = {0};
    for (size_t size = 0; *text && seen.lines < SAMPLE_LINES; text += size + (text[size] != 0)) {
        size = strcspn(text, "\n");
        size_t kept = whole_letters(text, MIN(size, SAMPLE_LINE_BYTES));
        char copy[SAMPLE_LINE_BYTES + 1];
        memcpy(copy, text, kept);
        copy[kept] = '\0';
        char *line = trim(copy);
        if (!is_blank_or_comment(line))
            classify(&seen, text, line);
        else if (!*line && (seen.lines == 1 || seen.lines == 2))
            seen.blank_after[seen.lines - 1] = true;
    }
    return seen;
}

/* Moves `text` past a title, where the form could not tell one from its entries. */
static reader *decide(word_list *list, char **text) {
    sample seen = take_sample(*text);
    if (seen.lines == 0)
        return read_lines;
    if (find_literal(seen.start[0]))
        return read_literal;
    if (list->options.column)
        return read_table;
    if (**text == '*' && g_strstr_len(*text, SAMPLE_LINE_BYTES, "GraphBase"))
        return read_graphbase;
    if (4 * seen.flagged > seen.lines || (seen.starts_with_count && strchr(*text, '/')))
        return read_hunspell;
    if (2 * seen.single > seen.lines)
        return read_lines;
    if (seen.lines == 1)
        return read_words;

    bool titled_line = seen.lines == 2 && !seen.has_delimiter[0] && seen.has_delimiter[1];
    bool definitions = 2 * seen.defined > seen.lines;
    if (seen.blank_after[0] && (titled_line || (definitions && !seen.blank_after[1]))) {
        *text = seen.start[1];
        list->headings++;
        return definitions ? read_definitions : read_words;
    }
    return definitions ? read_definitions : read_table;
}

bool read_in_its_form(word_list *list, GError **error) {
    char *text = list->text->str;
    if (!list->options.format) {
        reader *read = decide(list, &text);
        return read(list, text, error);
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_equal(formats[i].name, list->options.format))
            return formats[i].read(list, text, error);
        g_string_append_printf(names, "%s%s", i ? ", " : "", formats[i].name);
    }
    return refuse(error, "unknown --format \"%s\"; choose from %s", list->options.format,
                  names->str);
}
