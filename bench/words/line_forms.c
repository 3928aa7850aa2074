/* The forms that can be read one line at a time. */
#include "words/form.h"

/* The next line that holds something, trimmed. Ends early once the list is past its limit. */
static char *next_entry_line(const word_list *list, char **text) {
    for (char *line; list->entries <= WL_MAX_WORDS && (line = next_line(text));) {
        line = trim(line);
        if (!is_blank_or_comment(line))
            return line;
    }
    return NULL;
}

bool read_lines(word_list *list, char *text, GError **error) {
    (void)error;
    size_t wanted = list->options.length;
    bool keep_capitals = !list->options.skip_capitalized;
    while (*text && list->entries <= WL_MAX_WORDS) {
        /* The fast path: most lines are ASCII words of some other length. */
        size_t length = 0;
        while ((unsigned)((text[length] | 0x20) - 'a') < 26)
            length++;
        if (text[length] == '\n' && wanted && length != wanted && keep_capitals &&
            length <= WL_MAX_LENGTH) {
            list->line++;
            list->entries += length > 0;
            text += length + 1;
            continue;
        }
        list->line++;
        char *line = trim(next_line(&text));
        if (!is_blank_or_comment(line))
            word_list_add(list, cut_remark(line));
    }
    return true;
}

bool read_words(word_list *list, char *text, GError **error) {
    (void)error;
    for (char *line; (line = next_entry_line(list, &text));) {
        /* Between commas, a space is part of a phrase. */
        const char *separators = strpbrk(cut_remark(line), DELIMITERS) ? DELIMITERS : " ";
        char *rest = NULL;
        for (char *entry = strtok_r(line, separators, &rest);
             entry && list->entries <= WL_MAX_WORDS; entry = strtok_r(NULL, separators, &rest))
            word_list_add(list, entry);
    }
    return true;
}

static size_t headword_size(const char *line) {
    return strcspn(line, " \t:");
}

static bool has_small_letter(const char *text, size_t size) {
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at))
        if (g_unichar_islower(g_utf8_get_char(at)))
            return true;
    return false;
}

char definition_mark(const char *line) {
    size_t size = headword_size(line);
    if (line[size] == '\t' || strcspn(line, DELIMITERS) < size ||
        !g_unichar_isalpha(g_utf8_get_char(line)))
        return 0;
    const char *rest = line + size + strspn(line + size, " ");
    if (*rest && strchr(":-=([", *rest))
        return *rest;
    if (g_str_has_prefix(rest, "–") || g_str_has_prefix(rest, "—"))
        return '-';
    bool capitals = g_unichar_isupper(g_utf8_get_char(line)) && !has_small_letter(line, size);
    return capitals && has_small_letter(rest, strlen(rest)) ? 'A' : 0;
}

bool read_definitions(word_list *list, char *text, GError **error) {
    (void)error;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    size_t marked = 0;
    for (char *line; lines->len <= WL_MAX_WORDS && (line = next_entry_line(list, &text));) {
        g_ptr_array_add(lines, line);
        marked += definition_mark(line) != 0;
    }
    /* Where most headwords are marked, a line without a mark is a title or a phrase. */
    bool mark_needed = 2 * marked > lines->len;
    for (size_t i = 0; i < lines->len; i++) {
        char *line = lines->pdata[i];
        if (mark_needed && !definition_mark(line) && line[headword_size(line)]) {
            word_list_skip(list, line);
        } else {
            line[headword_size(line)] = '\0';
            word_list_add(list, line);
        }
    }
    list->read_as = g_strdup("words with their definitions");
    return true;
}

bool read_hunspell(word_list *list, char *text, GError **error) {
    (void)error;
    for (char *line; (line = next_entry_line(list, &text));) {
        if (list->entries + list->headings == 0 && is_number(line)) {
            list->headings++;
            continue;
        }
        line[strcspn(line, "/\t")] = '\0';
        char *field = strchr(line, ':'); /* such as "po:noun" */
        if (field && field - line > 3 && field[-3] == ' ')
            field[-3] = '\0';
        word_list_add(list, line);
    }
    list->read_as = g_strdup("a Hunspell dictionary, without its affixes");
    return true;
}

/* From what follows a word: its mark, and how often each of seven sources has it. */
static double knuth_weight(char *at) {
    static const int factors[] = {4, 2, 2, 1, 1, 1, 1};
    double weight = *at == '*' ? 100 : *at == '+' ? 10 : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(factors) && *at; i++)
        weight += factors[i] * (double)g_ascii_strtoull(at + 1, &at, 10);
    return weight;
}

bool read_graphbase(word_list *list, char *text, GError **error) {
    (void)error;
    for (char *line; (line = next_entry_line(list, &text));) {
        if (*line != '*') {
            char *mark = line + strcspn(line, " *+");
            double weight = list->options.counts ? knuth_weight(mark) : 0;
            *mark = '\0';
            word_list_add_counted(list, line, weight);
        }
    }
    list->knuth_weights = true;
    list->read_as = g_strdup("Stanford GraphBase words");
    return true;
}
