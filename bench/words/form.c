/* The one place that decides which form a list is in, by the rules of docs/word-lists.md. */
#include "words/form.h"

#include "words/headings.h"

enum { MAX_TITLE_LINES = 3 };

static const struct {
    const char *name;
    reader *read;
} formats[] = {
    {"lines", read_lines},       {"words", read_words},
    {"table", read_table},       {"definitions", read_definitions},
    {"json", read_literal},      {"json-keys", read_json_keys},
    {"hunspell", read_hunspell}, {"graphbase", read_graphbase},
};

/* `below` is the first line under the gap. */
static bool is_title(const sample *seen, const sampled_line *line, const sampled_line *below) {
    bool double_spaced = below->gap_below && below + 1 < seen->lines + seen->count;
    if (line->parts.shape == PHRASE && !strpbrk(line->text, DELIMITERS) &&
        strpbrk(below->text, DELIMITERS))
        return true;
    if (double_spaced && line->parts.shape == below->parts.shape)
        return false;
    return case_of(line->text) != SMALL && !seen->usual_case[case_of(line->text)];
}

static size_t titles_above_a_gap(const sample *seen) {
    size_t count = 1;
    while (count < seen->count && !seen->lines[count - 1].gap_below)
        count++;
    if (count > MAX_TITLE_LINES || count >= seen->count)
        return 0;
    for (size_t i = 0; i < count; i++)
        if (!is_title(seen, &seen->lines[i], &seen->lines[count]))
            return 0;
    return count;
}

/* A spreadsheet's only column may have a header. False if --column names some other column. */
static bool find_only_header(word_list *list, sample *seen) {
    const char *wanted = g_strcmp0(list->options.column, "1") ? list->options.column : NULL;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    size_t first = seen->titles;
    for (size_t i = first; i < seen->count; i++) {
        const sampled_line *line = &seen->lines[i];
        g_autofree char *cell = g_strndup(line->text, line->parts.size);
        g_autofree char *whole = g_strdelimit(g_strdup(line->text), DELIMITERS, ' ');
        if (wanted && i <= MAX_TITLE_LINES && !g_ascii_strcasecmp(unquote(whole), wanted)) {
            seen->titles = i + 1;
            return true;
        }
        if (line->parts.shape <= NOTE && holds_a_word(cell, strlen(cell)))
            g_ptr_array_add(cells, g_strdup(bare_word(cell)));
        first += cells->len == 0;
    }
    if (wanted || cells->len < 2 || list->options.no_header)
        return !wanted;
    bool header = stands_out((const char *const *)cells->pdata, cells->len);
    word_list_assume(list, cells->pdata[0], header);
    seen->titles = header ? first + 1 : seen->titles;
    return true;
}

static reader *decide(word_list *list, sample *seen) {
    const char *text = list->text->str, *column = list->options.column;
    if (seen->count == 0)
        return read_lines;
    if (is_literal(seen) || has_extension(list->options.path, ".jsonl"))
        return read_literal;
    if (*text == '*' && g_strstr_len(text, SAMPLE_LINE_BYTES, "GraphBase"))
        return read_graphbase;
    if (!column && is_hunspell(seen))
        return read_hunspell;
    if (!list->options.no_header)
        seen->titles = titles_above_a_gap(seen);
    if (!column && has_rows_of_words(seen))
        return read_words;

    size_t entries = 0, lines = seen->count - seen->titles;
    for (size_t i = seen->titles; i < seen->count; i++)
        entries += seen->lines[i].parts.shape <= (column ? NOTE : GLOSS);
    bool sheet =
        has_extension(list->options.path, ".csv") || has_extension(list->options.path, ".tsv");
    /* A header of several cells makes a table, however many of the cells below it are empty. */
    bool headed = seen->lines[seen->titles].parts.shape == CELLS && (sheet || column);
    if (2 * entries < lines || headed || ((sheet || column) && !find_only_header(list, seen)))
        return read_table;
    return read_lines;
}

bool read_in_its_form(word_list *list, GError **error) {
    g_autoptr(sample) seen = take_sample(list->text->str);
    if (!list->options.format)
        return decide(list, seen)(list, seen, error);
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_str_equal(formats[i].name, list->options.format))
            return formats[i].read(list, seen, error);
        g_string_append_printf(names, "%s%s", i ? ", " : "", formats[i].name);
    }
    return refuse(error, "unknown --format \"%s\"; choose from %s", list->options.format,
                  names->str);
}
