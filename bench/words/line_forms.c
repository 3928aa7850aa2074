/* The forms that have one word a line. */
#include "words/counts.h"
#include "words/form.h"
#include "words/headings.h"

static size_t last_title_line(const sample *seen) {
    return seen->titles ? seen->lines[seen->titles - 1].number : 0;
}

/* "" for a line that holds no entry. */
static char *take_line(word_list *list, const sample *seen, char **text) {
    char *line = undecorate(next_line(text), seen->loose_labels);
    if (++list->line > last_title_line(seen) || !*line)
        return line;
    word_list_skip_heading(list, line);
    return line + strlen(line);
}

char *next_entry_line(word_list *list, const sample *seen, char **text) {
    while (**text && list->entries <= WL_MAX_WORDS) {
        char *line = take_line(list, seen, text);
        if (*line)
            return line;
    }
    return NULL;
}

/* "Source: a book", "Page 2" and "words:" are not a word with a note. */
static bool starts_with_its_word(const word_list *list, const sample *seen, const char *line,
                                 line_parts parts) {
    if (parts.shape == PHRASE || !holds_a_word(line, parts.size))
        return false;
    const char *gloss = parts.rest + strspn(parts.rest, ":=- ");
    if (seen->glossed)
        return list->entries > 0 || !names_a_column(gloss);
    if (list->entries > 0 && (parts.shape == NOTE || case_of(line) == SMALL))
        return *gloss;
    return *gloss && seen->usual_case[case_of(line)];
}

static void add_line(word_list *list, const sample *seen, char *line) {
    line_parts parts = take_apart(line, seen->hyphens);
    if (parts.shape != ALONE && !starts_with_its_word(list, seen, line, parts)) {
        word_list_skip(list, line);
        return;
    }
    const char *number = list->options.counts ? strpbrk(parts.rest, "0123456789") : NULL;
    double count = number ? count_of(number, needs_decimal_comma(number)) : 0;
    if (parts.shape != ALONE && !seen->glossed && !seen->counted)
        word_list_skip_note(list, line);
    line[parts.size] = '\0';
    if (seen->counted)
        word_list_add_counted(list, line, count);
    else
        word_list_add(list, line);
}

static bool is_ascii_letter(char byte) {
    return (unsigned)((byte | 0x20) - 'a') < 26;
}

/* The fast path, for nearly every line of a system dictionary: a bare word, or one with 's. */
static char *add_plain_lines(word_list *list, char *text) {
    size_t wanted = list->options.length;
    for (char *end; list->entries <= WL_MAX_WORDS; text = end + 1) {
        for (end = text; is_ascii_letter(*end);)
            end++;
        size_t length = (size_t)(end - text);
        if (*end == '\n' && length - 1 < WL_MAX_LENGTH && !list->options.skip_capitalized) {
            *end = '\0';
            list->line++;
            list->entries++;
            if (!wanted || length == wanted)
                g_ptr_array_add(list->words, text);
            continue;
        }
        bool possessive = length > 0 && end[0] == '\'' && end[1] == 's';
        end += possessive ? 2 : 0;
        while (is_ascii_letter(*end) || (!possessive && (unsigned char)*end >= 0x80))
            end++;
        if (*end != '\n')
            break;
        *end = '\0';
        list->line++;
        if (possessive) {
            word_list_skip(list, text);
        } else if (!word_list_add_if_word(list, text)) {
            *end = '\n';
            list->line--;
            break;
        }
    }
    return text;
}

bool read_lines(word_list *list, const sample *seen, GError **error) {
    (void)error;
    for (char *text = list->text->str; *text && list->entries <= WL_MAX_WORDS;) {
        char *line = take_line(list, seen, &text);
        if (seen->lettered && is_letter_heading(line))
            word_list_skip_heading(list, line);
        else if (*line)
            add_line(list, seen, line);
        if (list->line >= last_title_line(seen) && !seen->lettered)
            text = add_plain_lines(list, text);
    }
    if (seen->glossed && !seen->counted)
        list->read_as = g_strdup("words with their definitions");
    return true;
}

/* Only when it is asked for: "cord thin rope" is otherwise a phrase. */
bool read_definitions(word_list *list, const sample *seen, GError **error) {
    if (seen->glossed)
        return read_lines(list, seen, error);
    for (char *text = list->text->str, *line; (line = next_entry_line(list, seen, &text));) {
        line[take_apart(line, seen->hyphens).size] = '\0';
        word_list_add(list, line);
    }
    list->read_as = g_strdup("words with their definitions");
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

bool read_graphbase(word_list *list, const sample *seen, GError **error) {
    (void)seen, (void)error;
    for (char *text = list->text->str, *line;
         list->entries <= WL_MAX_WORDS && (line = next_line(&text));) {
        list->line++;
        line = trim(line);
        if (*line != '*' && !is_blank_or_comment(line)) {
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
