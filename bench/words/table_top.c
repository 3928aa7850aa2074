#include "words/table_top.h"

#include "words/headings.h"

enum { TOP_BYTES = 1 << 18, MAX_HEADING_ROWS = 10 };

cell_kind kind_of(const char *cell) {
    static const char *const missing[] = {"",    "-",   "?",   "N/A",      "n/a", "NA",
                                          "NaN", "inf", "Inf", "Infinity", NULL};
    if (g_strv_contains(missing, cell) || (*cell == '#' && g_ascii_isupper(cell[1]))) /* #DIV/0! */
        return EMPTY;
    g_autofree char *copy = g_strndup(cell, whole_letters(cell, strnlen(cell, WL_MAX_TEXT)));
    char *plain = cut_note(copy);
    return is_number(plain) ? NUMBERS : is_word(bare_word(plain)) ? WORDS : TEXT;
}

void table_top_clear(table_top *top) {
    g_free(top->text);
    g_free(top->rows);
}

size_t columns_of(const table_top *top, cell_kind kind) {
    size_t count = 0;
    for (size_t column = 0; column < top->width; column++)
        count += top->kinds[column] == kind;
    return count;
}

/* Returns how many rows the delimiter divides; 0 if that leaves no column of words, as a decimal
 * comma does. Spaces divide only into rows of much the same width. */
static size_t split_by(table_top *top, const char *text, char delimiter, bool loose_labels) {
    size_t size = whole_letters(text, strnlen(text, TOP_BYTES));
    size_t widths[MAX_COLUMNS + 1] = {0}, divided = 0;
    table_top_clear(top);
    *top = (table_top){.delimiter = delimiter,
                       .text = g_strndup(text, size),
                       .rows = g_new(row, SAMPLE_LINES),
                       .header = NOWHERE};
    row_reader from = {.at = top->text, delimiter, loose_labels};
    while (top->count < SAMPLE_LINES && next_row(&from, &top->rows[top->count])) {
        size_t width = top->rows[top->count++].count;
        divided += width > 1;
        if (width > 1 && ++widths[width] >= widths[top->width])
            top->width = width;
    }
    for (size_t column = 0; column < top->width; column++) {
        size_t votes[KINDS] = {0};
        for (size_t i = 0; i < top->count; i++) {
            cell_kind kind = kind_of(cell_of(&top->rows[i], column));
            if (kind != EMPTY && ++votes[kind] >= votes[top->kinds[column]])
                top->kinds[column] = kind;
        }
    }
    if (!columns_of(top, WORDS))
        return 0;
    return delimiter == ' ' && !columns_of(top, NUMBERS) ? widths[top->width] : divided;
}

bool split_top(table_top *top, const char *text, bool loose_labels) {
    char in_header = 0; /* a header is enough, though most rows leave out their empty cells */
    for (const char *delimiter = DELIMITERS " "; *delimiter; delimiter++) {
        size_t divided = split_by(top, text, *delimiter, loose_labels);
        if (2 * divided > top->count)
            return true;
        if (divided && !in_header && *delimiter != ' ' && top->rows[0].count > 1)
            in_header = *delimiter;
    }
    return in_header && split_by(top, text, in_header, loose_labels);
}

/* How many of a row's cells are of kind `cell` in a column of kind `column`. KINDS is any. */
static size_t cells_of(const table_top *top, size_t at, cell_kind column, cell_kind cell) {
    size_t count = 0;
    for (size_t i = 0; i < top->width; i++)
        count += (column == KINDS || top->kinds[i] == column) &&
                 kind_of(cell_of(&top->rows[at], i)) == cell;
    return count;
}

size_t distinct_in(const table_top *top, size_t column, size_t first) {
    g_autoptr(GHashTable) values = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = first; i < top->count; i++)
        g_hash_table_add(values, cell_of(&top->rows[i], column));
    return g_hash_table_size(values);
}

size_t column_named(const row *cells, const char *wanted) {
    for (size_t i = 0; i < cells->count; i++)
        if (wanted ? !g_ascii_strcasecmp(cells->cells[i], wanted)
                   : names_the_word_column(cells->cells[i]))
            return i;
    return NOWHERE;
}

char *lone_word(const table_top *top, const row *cells, size_t column) {
    char *word = NULL;
    for (size_t i = 0; i < cells->count && !(word && i >= top->width); i++) {
        cell_kind kind = kind_of(cells->cells[i]);
        if (kind == TEXT || (kind == WORDS && word))
            return NULL;
        word = kind == WORDS ? cells->cells[i] : word;
    }
    for (size_t i = top->count; word && i-- > 0;) {
        const char *other = cell_of(&top->rows[i], column);
        if (other != word && case_of(other) == case_of(word) && is_word(other) && i != top->header)
            return word;
    }
    return NULL;
}

static bool cell_stands_out(const table_top *top, size_t at, size_t column) {
    const char *cells[SAMPLE_LINES], *cell = cells[0] = cell_of(&top->rows[at], column);
    if (top->kinds[column] == TEXT) /* a heading is shorter than a definition */
        return strchr(cell, ' ') == strrchr(cell, ' ');
    for (size_t i = at; i < top->count; i++)
        cells[i - at] = cell_of(&top->rows[i], column);
    return stands_out(cells, top->count - at);
}

/* Without numbers, a first row is data unless something speaks against that. */
static bool heads_its_columns(const table_top *top, size_t at) {
    bool all = true;
    for (size_t column = 0; column < top->width; column++) {
        const char *cell = cell_of(&top->rows[at], column);
        if (!*cell)
            continue;
        bool tag = distinct_in(top, column, at) == distinct_in(top, column, at + 1);
        bool odd = cell_stands_out(top, at, column);
        if ((tag && !names_a_column(cell)) || (top->kinds[column] == TEXT && !odd))
            return false;
        all = all && odd;
    }
    return all || column_named(&top->rows[at], NULL) != NOWHERE;
}

typedef enum { TITLE, HEADER, DATA } row_kind;

/* A title, or a word that lacks its count. Only an empty cell before it makes "word" a header. */
static row_kind kind_of_short_row(const table_top *top, const row *cells) {
    size_t column = 0;
    while (top->kinds[column] != WORDS)
        column++;
    const char *word = lone_word(top, cells, column);
    if (word && names_the_word_column(word) && word != cells->cells[0])
        return HEADER;
    return word && (!names_the_word_column(word) || g_str_equal(word, "word")) ? DATA : TITLE;
}

static row_kind kind_of_row(const table_top *top, size_t at) {
    if (top->width - cells_of(top, at, KINDS, EMPTY) < 2)
        return kind_of_short_row(top, &top->rows[at]);
    if (cells_of(top, at, NUMBERS, NUMBERS) > 0)
        return DATA;
    if (top->delimiter == ' ' && top->rows[at].count != top->width)
        return TITLE;
    for (size_t column = 0; column < top->width; column++) {
        const char *cell = cell_of(&top->rows[at], column);
        if (top->kinds[column] == NUMBERS && kind_of(cell) != EMPTY &&
            (!strpbrk(cell, "0123456789") || names_a_count(cell))) /* not "about 90" */
            return HEADER;
    }
    return heads_its_columns(top, at) ? HEADER : DATA;
}

/* Titles come first, then perhaps a header, then the data. */
void find_first_row(table_top *top, const char *name) {
    for (size_t at = 0; at < MIN(top->count, MAX_HEADING_ROWS); at++) {
        /* "word" is a word too, so only a heading that the user gave outweighs being like data. */
        bool named = column_named(&top->rows[at], name) != NOWHERE;
        row_kind kind = named && name ? HEADER : kind_of_row(top, at);
        if (kind == DATA) {
            top->first = top->header == NOWHERE ? at : top->first;
            return;
        }
        if (kind == HEADER && (top->header == NOWHERE || named)) {
            top->header = at;
            top->first = at + 1;
            if (named || !columns_of(top, NUMBERS))
                return;
        }
    }
}
