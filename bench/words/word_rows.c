/* Several words a line, and how to tell them from a table or from unmarked definitions. */
#include "words/form.h"
#include "words/headings.h"

typedef struct {
    char *at;
    const char *separators;
} row_cursor;

/* Between commas, a space is part of a phrase. What stands before a colon is a caption. */
static row_cursor open_row(char *line) {
    char *colon = line + strcspn(line, ":" DELIMITERS);
    if (*colon == ':' && (colon[1] == ' ' || !colon[1]))
        line = colon + 1;
    size_t size = strlen(line);
    if (size > 0 && line[size - 1] == '.')
        line[size - 1] = '\0';
    const char *delimiter = strpbrk(line, DELIMITERS);
    bool between = delimiter && delimiter[strspn(delimiter, " " DELIMITERS)];
    return (row_cursor){line, between ? DELIMITERS : " " DELIMITERS};
}

static char *next_entry(row_cursor *row) {
    while (*row->at) {
        char *entry = row->at;
        row->at += strcspn(entry, row->separators);
        if (*row->at)
            *row->at++ = '\0';
        entry = trim(entry);
        if (g_str_has_prefix(entry, "and "))
            entry += 4;
        if (*entry)
            return strpbrk(entry, "([") ? cut_note(entry) : entry;
    }
    return NULL;
}

bool read_words(word_list *list, const sample *seen, GError **error) {
    (void)error;
    bool several_rows = seen->count - seen->titles > 1;
    for (char *text = list->text->str, *line; (line = next_entry_line(list, seen, &text));) {
        if (several_rows && is_letter_heading(line)) {
            word_list_skip_heading(list, line);
            continue;
        }
        row_cursor row = open_row(line);
        for (char *entry; list->entries <= WL_MAX_WORDS && (entry = next_entry(&row));)
            word_list_add(list, entry);
    }
    if (several_rows && !list->options.format)
        list->read_as = g_strdup("rows of words");
    return true;
}

typedef struct {
    size_t rows, headings, entries, words, distinct, widest;
    size_t other_lengths, descents; /* against the first word; in the first letters */
    size_t ragged, short_lines;     /* rows before the last: by their entries; by their letters */
    bool delimited, named;
    bool other_first_lengths; /* if not, the first words may be those that the rest define */
} tally;

static void count_row(tally *all, char *line, GHashTable *met, size_t *length, gunichar *initial) {
    row_cursor row = open_row(line);
    all->delimited = all->delimited || *row.separators != ' ';
    for (char *entry; (entry = next_entry(&row));) {
        char word[WL_MAX_TEXT];
        size_t letters;
        all->entries++;
        if (wl_normalize(bare_word(entry), word, &letters) != WL_OK)
            continue;
        *length = all->words++ ? *length : letters;
        all->other_lengths += letters != *length;
        all->other_first_lengths =
            all->other_first_lengths || (entry == line && letters != *length);
        all->descents += g_utf8_get_char(word) < *initial;
        *initial = g_utf8_get_char(word);
        all->distinct += g_hash_table_add(met, g_strdup(word));
        all->named = all->named || (all->rows == 0 && names_a_column(word));
    }
}

static tally count_rows(const sample *seen, size_t first) {
    enum { ENOUGH_ENTRIES = 2000, LONG_WORD = 16, NARROWEST_PAGE = 25 };
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    tally all = {0};
    size_t length = 0, first_width = 0, first_size = 0;
    gunichar initial = 0;
    for (size_t i = first; i < seen->count && all.entries < ENOUGH_ENTRIES; i++) {
        g_autofree char *line = g_strdup(seen->lines[i].text);
        if (is_letter_heading(line)) {
            all.headings++;
            continue;
        }
        size_t before = all.entries, size = (size_t)g_utf8_strlen(line, -1);
        count_row(&all, line, met, &length, &initial);
        size_t width = all.entries - before;
        if (all.rows++ == 0)
            first_width = width, first_size = size;
        all.widest = MAX(all.widest, width);
        all.ragged += i + 1 < seen->count ? width != first_width : width > first_width;
        all.short_lines += first_size < NARROWEST_PAGE || size > first_size + LONG_WORD ||
                           (i + 1 < seen->count && size + LONG_WORD < first_size);
    }
    return all;
}

/* Tables repeat their tags, and prose its small words. Two columns may be a translation. */
static bool are_words_of_one_length(tally all) {
    return 10 * all.words >= 9 * all.entries && 4 * all.distinct >= 3 * all.words &&
           2 * all.entries >= 3 * all.rows && all.other_lengths == 0 &&
           (all.widest > 2 || all.headings > 0 || (!all.delimited && all.rows > 2));
}

static bool are_words_of_any_length(tally all) {
    if (10 * all.words < 9 * all.entries || 10 * all.distinct < 9 * all.words ||
        2 * all.entries < 3 * all.rows || (all.named && all.delimited && !all.headings))
        return false;
    bool ordered = 20 * all.descents <= all.words;
    bool even = all.rows > 2 && (all.ragged == 0 || all.short_lines == 0);
    return (ordered && (all.widest > 2 || all.headings > 0)) ||
           (all.delimited ? all.widest > 3
                          : all.widest > 2 && even && (all.other_first_lengths || all.widest > 5));
}

bool has_rows_of_words(sample *seen) {
    if (seen->count - seen->titles == 1)
        return true;
    if (seen->glossed || 8 * (seen->shapes[PHRASE] + seen->shapes[CELLS]) < seen->count)
        return false;
    tally all = count_rows(seen, seen->titles);
    if (are_words_of_one_length(all))
        return true;
    const sampled_line *top = &seen->lines[seen->titles];
    bool title = !strpbrk(top->text, DELIMITERS) && case_of(top->text) == CAPITALIZED_WORD &&
                 case_of(top[1].text) != CAPITALIZED_WORD;
    if (title && are_words_of_one_length(count_rows(seen, seen->titles + 1))) {
        seen->titles++;
        return true;
    }
    return are_words_of_any_length(all);
}
