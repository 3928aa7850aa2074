/* Tables: which character divides the cells, which column holds the words, and where they start.
 * All three are judged on a copy of the first rows. */
#include "words/counts.h"
#include "words/form.h"
#include "words/rows.h"

enum { SAMPLE_BYTES = 1 << 18, MAX_HEADING_ROWS = 10, NOWHERE = SAMPLE_LINES + 1 };

typedef enum { EMPTY, NUMBERS, WORDS, TEXT, KINDS } cell_kind;

typedef struct {
    char delimiter;
    char *text;
    row *rows;
    size_t count, width; /* `width` is the commonest among the rows */
    cell_kind kinds[MAX_COLUMNS];
    size_t header, first; /* rows; `header` may be NOWHERE */
} sample;

static void sample_clear(sample *seen) {
    g_free(seen->text);
    g_free(seen->rows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sample, sample_clear)

bool names_the_word_column(const char *heading) {
    static const char *const names[] = {"word",  "words", "term",    "lemma", "headword", "entry",
                                        "token", "wort",  "palabra", "mot",   "단어",     NULL};
    g_autofree char *small = g_ascii_strdown(heading, -1);
    return g_strv_contains(names, small);
}

static cell_kind kind_of(const char *cell) {
    return !*cell ? EMPTY : is_word(cell) ? WORDS : is_number(cell) ? NUMBERS : TEXT;
}

/* Returns whether the delimiter divides most of the rows. */
static bool split_sample(sample *seen, const char *text, char delimiter) {
    size_t size = whole_letters(text, strnlen(text, SAMPLE_BYTES));
    size_t widths[MAX_COLUMNS + 1] = {0}, divided = 0;
    sample_clear(seen);
    *seen = (sample){.delimiter = delimiter,
                     .text = g_strndup(text, size),
                     .rows = g_new(row, SAMPLE_LINES),
                     .header = NOWHERE};
    char *cursor = seen->text;
    while (seen->count < SAMPLE_LINES && next_row(&cursor, delimiter, &seen->rows[seen->count])) {
        size_t width = seen->rows[seen->count++].count;
        divided += width > 1;
        if (++widths[width] >= widths[seen->width])
            seen->width = width;
    }
    for (size_t column = 0; column < seen->width; column++) {
        size_t votes[KINDS] = {0};
        for (size_t i = 0; i < seen->count; i++) {
            cell_kind kind = kind_of(cell_of(&seen->rows[i], column));
            if (kind != EMPTY && ++votes[kind] >= votes[seen->kinds[column]])
                seen->kinds[column] = kind;
        }
    }
    return 2 * (delimiter == ' ' ? widths[seen->width] : divided) > seen->count;
}

static size_t columns_of(const sample *seen, cell_kind kind) {
    size_t count = 0;
    for (size_t column = 0; column < seen->width; column++)
        count += seen->kinds[column] == kind;
    return count;
}

/* How many of a row's cells are of kind `cell` in a column of kind `column`. KINDS is any. */
static size_t cells_of(const sample *seen, size_t at, cell_kind column, cell_kind cell) {
    size_t count = 0;
    for (size_t i = 0; i < seen->width; i++)
        count += (column == KINDS || seen->kinds[i] == column) &&
                 kind_of(cell_of(&seen->rows[at], i)) == cell;
    return count;
}

static size_t distinct_in(const sample *seen, size_t column, size_t first) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = first; i < seen->count; i++)
        g_hash_table_add(values, cell_of(&seen->rows[i], column));
    return g_hash_table_size(values);
}

/* The column that a row's cell names: as `wanted` does or, without that, as a word column. */
static size_t column_named(const row *cells, const char *wanted) {
    for (size_t i = 0; i < cells->count; i++)
        if (wanted ? !g_ascii_strcasecmp(cells->cells[i], wanted)
                   : names_the_word_column(cells->cells[i]))
            return i;
    return NOWHERE;
}

/* In a table without numbers, the first row is data if it is like the rows below it. */
static bool looks_like_data(const sample *seen, size_t at) {
    bool one_length = true;
    for (size_t column = 0; column < seen->width; column++) {
        const char *cell = cell_of(&seen->rows[at], column);
        if (seen->kinds[column] == TEXT && kind_of(cell) == TEXT &&
            column_named(&seen->rows[at], NULL) == NOWHERE)
            return true;
        if (*cell && distinct_in(seen, column, at) == distinct_in(seen, column, at + 1))
            return true;
        if (seen->kinds[column] == TEXT)
            one_length = false;
        for (size_t i = at; i < seen->count; i++)
            if (g_utf8_strlen(cell_of(&seen->rows[i], column), -1) != g_utf8_strlen(cell, -1))
                one_length = false;
    }
    return one_length;
}

/* Titles come first, then perhaps a header, then the data. `name` is that of a wanted column. */
static void find_first_row(sample *seen, const char *name) {
    size_t numbers = columns_of(seen, NUMBERS), used = seen->width - columns_of(seen, EMPTY);
    for (size_t at = 0; used > 1 && at < MIN(seen->count, MAX_HEADING_ROWS); at++) {
        size_t width = seen->rows[at].count;
        bool full = seen->width - cells_of(seen, at, KINDS, EMPTY) >= 2 &&
                    (seen->delimiter != ' ' || width == seen->width);
        if (!full)
            continue;
        /* "word" is a word too, so only a heading that the user gave outweighs looking like data.
         */
        bool named = column_named(&seen->rows[at], name) != NOWHERE;
        bool data = numbers ? cells_of(seen, at, NUMBERS, NUMBERS) > 0 : looks_like_data(seen, at);
        if (data && !(named && name)) {
            seen->first = seen->header == NOWHERE ? at : seen->first;
            return;
        }
        if (seen->header == NOWHERE || named) {
            seen->header = at;
            seen->first = at + 1;
        }
        if (named || !numbers)
            return;
    }
    if (used == 1 && name && column_named(&seen->rows[0], name) != NOWHERE) {
        seen->header = 0;
        seen->first = 1;
    }
}

/* The only column of words, not counting tags such as "noun" or what follows free text. */
static size_t only_word_column(const sample *seen) {
    size_t chosen = NOWHERE, rows = seen->count - seen->first;
    for (size_t column = 0; column < seen->width; column++) {
        bool tags =
            columns_of(seen, WORDS) > 1 && 2 * distinct_in(seen, column, seen->first) <= rows;
        if (seen->kinds[column] != WORDS || tags)
            continue;
        if (chosen != NOWHERE)
            return NOWHERE;
        chosen = column;
    }
    const row *last = &seen->rows[seen->count - 1];
    if (chosen > 0 && seen->kinds[0] == TEXT && strchr(cell_of(last, 0), ' '))
        return NOWHERE;
    return chosen;
}

static bool refuse_column(const sample *seen, const char *wanted, GError **error) {
    g_autoptr(GString) choices = g_string_new(NULL);
    const row *shown = &seen->rows[seen->header == NOWHERE ? seen->first : seen->header];
    for (size_t i = 0; i < MIN(shown->count, 8); i++)
        g_string_append_printf(choices, "%s%zu (%.20s)", i ? ", " : "", i + 1, shown->cells[i]);
    if (wanted)
        return refuse(error, "it has no column \"%s\"; choose from %s", wanted, choices->str);
    return refuse(error,
                  "cannot tell which column holds the words; choose with --column from %s, or use "
                  "--format words if they all do",
                  choices->str);
}

/* Whether a column goes up from row to row, as ranks and line numbers do. */
static bool numbers_the_rows(const sample *seen, size_t column) {
    for (size_t i = seen->first + 1; i < seen->count; i++)
        if (count_of(cell_of(&seen->rows[i], column), false) !=
            count_of(cell_of(&seen->rows[i - 1], column), false) + 1)
            return false;
    return true;
}

/* The column of numbers that is headed as counts, or else the first that may hold them. */
static size_t count_column(const sample *seen, size_t words) {
    size_t first = NOWHERE;
    for (size_t column = 0; column < seen->width; column++) {
        const char *heading =
            seen->header == NOWHERE ? "" : cell_of(&seen->rows[seen->header], column);
        if (seen->kinds[column] != NUMBERS || names_a_place(heading))
            continue;
        if (names_a_count(heading))
            return column;
        if (first == NOWHERE && (column > words || !numbers_the_rows(seen, column)))
            first = column;
    }
    return first;
}

static bool read_column(word_list *list, char *text, const sample *seen, size_t column,
                        GError **error) {
    row cells;
    size_t number = 0, counts = list->options.counts ? count_column(seen, column) : NOWHERE;
    bool decimal_comma = false;
    for (size_t i = seen->first; i < seen->count; i++)
        decimal_comma = decimal_comma || needs_decimal_comma(cell_of(&seen->rows[i], counts));
    while (list->entries <= WL_MAX_WORDS && next_row(&text, seen->delimiter, &cells)) {
        char *cell = cell_of(&cells, column);
        if (number++ < seen->first)
            word_list_skip_heading(list, cell);
        else if (seen->delimiter == ' ' && cells.count != seen->width) /* "ice cream 12" */
            word_list_skip(list, *cell ? cell : cells.cells[0]);
        else if (counts != NOWHERE)
            word_list_add_counted(list, cell, count_of(cell_of(&cells, counts), decimal_comma));
        else if (*cell)
            word_list_add(list, cell);
    }
    if (!text)
        return refuse(error, "row %zu opens a quote that is never closed", number + 1);
    list->read_as = seen->header == NOWHERE
                        ? g_strdup_printf("a table, column %zu", column + 1)
                        : g_strdup_printf("a table, column %zu, headed \"%.40s\"", column + 1,
                                          cell_of(&seen->rows[seen->header], column));
    return true;
}

bool read_table(word_list *list, char *text, GError **error) {
    const char *wanted = list->options.column, *delimiter = DELIMITERS " ";
    g_auto(sample) seen = {0};
    /* A decimal comma divides every row too, but leaves no column of words. */
    while (*delimiter && !(split_sample(&seen, text, *delimiter) && columns_of(&seen, WORDS)))
        delimiter++;
    if (!*delimiter)
        return refuse(error, "cannot tell how the words are laid out; say --format lines (one "
                             "entry a line), --format words (several a line) or --format "
                             "definitions (the first word of each line)");

    guint64 number = 0;
    bool numbered = wanted && g_ascii_string_to_unsigned(wanted, 10, 1, seen.width, &number, NULL);
    const char *name = numbered ? NULL : wanted;
    if (!list->options.no_header)
        find_first_row(&seen, name);
    size_t column = numbered ? (size_t)number - 1 : NOWHERE;
    /* Without numbers below it, a first row can be told from data only by its names. */
    bool has_numbers = columns_of(&seen, NUMBERS) > 0;
    if (!numbered && seen.header != NOWHERE && (name || has_numbers || seen.delimiter != ' '))
        column = column_named(&seen.rows[seen.header], name);
    if (!wanted && column == NOWHERE) {
        column = only_word_column(&seen);
        if (column != NOWHERE && seen.header != NOWHERE && !has_numbers &&
            is_word(cell_of(&seen.rows[seen.header], column)))
            return refuse(error,
                          "cannot tell whether \"%.40s\" is a word or a heading; say --no-header, "
                          "or name it with --column",
                          cell_of(&seen.rows[seen.header], column));
    }
    if (column == NOWHERE)
        return refuse_column(&seen, wanted, error);
    return read_column(list, text, &seen, column, error);
}
