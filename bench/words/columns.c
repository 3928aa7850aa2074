/* Tables: which column holds the words, which their counts, and reading the two. */
#include "words/counts.h"
#include "words/form.h"
#include "words/headings.h"
#include "words/table_top.h"

/* The only column of words, not counting tags such as "noun" or what follows free text. */
static size_t only_word_column(const table_top *top) {
    size_t chosen = NOWHERE, rows = top->count - top->first;
    for (size_t column = 0; column < top->width; column++) {
        bool tags = columns_of(top, WORDS) > 1 && 2 * distinct_in(top, column, top->first) <= rows;
        if (top->kinds[column] != WORDS || tags)
            continue;
        if (chosen != NOWHERE)
            return NOWHERE;
        chosen = column;
    }
    const row *last = &top->rows[top->count - 1];
    if (chosen > 0 && top->kinds[0] == TEXT && strchr(cell_of(last, 0), ' '))
        return NOWHERE;
    return chosen;
}

static bool refuse_column(const table_top *top, const char *wanted, GError **error) {
    g_autoptr(GString) choices = g_string_new(NULL);
    const row *shown = &top->rows[top->header == NOWHERE ? top->first : top->header];
    for (size_t i = 0; i < MIN(shown->count, 8); i++) {
        g_autofree char *cell = excerpt(shown->cells[i]);
        g_string_append_printf(choices, "%s%zu (%s)", i ? ", " : "", i + 1, cell);
    }
    if (wanted)
        return refuse(error, "it has no column \"%s\"; choose from %s", wanted, choices->str);
    return refuse(error,
                  "cannot tell which column holds the words; choose with --column from %s, or use "
                  "--format words if they all do",
                  choices->str);
}

/* Whether a column goes up from row to row, as ranks and line numbers do. */
static bool numbers_the_rows(const table_top *top, size_t column) {
    for (size_t i = top->first + 1; i < top->count; i++)
        if (count_of(cell_of(&top->rows[i], column), false) !=
            count_of(cell_of(&top->rows[i - 1], column), false) + 1)
            return false;
    return true;
}

/* The column of numbers that is headed as counts, or else the first that may hold them. */
static size_t count_column(const table_top *top, size_t words) {
    size_t first = NOWHERE;
    for (size_t column = 0; column < top->width; column++) {
        const char *heading =
            top->header == NOWHERE ? "" : cell_of(&top->rows[top->header], column);
        if (top->kinds[column] != NUMBERS || names_a_place(heading))
            continue;
        if (names_a_count(heading))
            return column;
        if (first == NOWHERE && (column > words || !numbers_the_rows(top, column)))
            first = column;
    }
    return first;
}

/* Where spaces divide the cells, "ice cream 12" has one too many, and so has "cord 12 rare". */
static bool is_phrase(const table_top *top, const row *cells, size_t column) {
    if (top->delimiter != ' ' || cells->count <= column + 1 ||
        (cells->count <= top->width && top->kinds[column + 1] != NUMBERS))
        return false;
    for (size_t i = column + 1; i < top->width; i++)
        if (top->kinds[i] == NUMBERS)
            return !g_ascii_isdigit(*cell_of(cells, i)) && kind_of(cell_of(cells, i)) > NUMBERS;
    return g_unichar_isalpha(g_utf8_get_char(cells->cells[top->width]));
}

static void add_row(word_list *list, const table_top *top, const row *cells, size_t column,
                    size_t counts, bool decimal_comma) {
    char *cell = cell_of(cells, column);
    if (is_phrase(top, cells, column)) {
        g_autofree char *phrase = g_strjoin(" ", cell, cells->cells[column + 1], NULL);
        word_list_skip(list, g_string_chunk_insert(list->copies, phrase));
        return;
    }
    if (cells->count != top->width && kind_of(cell) < WORDS) { /* the cells have moved */
        char *word = lone_word(top, cells, column);
        cell = word ? word : cells->cells[column < cells->count ? column : 0];
        if (!word && column >= cells->count && *cell) {
            word_list_skip(list, cell);
            return;
        }
    }
    if (!*cell)
        return;
    cell = strpbrk(cell, " (") ? cut_note(cell) : cell;
    if (counts == NOWHERE) {
        word_list_add(list, cell);
        return;
    }
    g_autofree char *number = g_strdup(cell_of(cells, counts));
    word_list_add_counted(list, cell, count_of(cut_note(number), decimal_comma));
}

static bool read_column(word_list *list, row_reader from, const table_top *top, size_t column,
                        GError **error) {
    size_t counts = list->options.counts ? count_column(top, column) : NOWHERE;
    bool decimal_comma = false;
    for (size_t i = top->first; i < top->count; i++)
        decimal_comma = decimal_comma || needs_decimal_comma(cell_of(&top->rows[i], counts));
    row cells;
    for (size_t number = 0; list->entries <= WL_MAX_WORDS && next_row(&from, &cells); number++) {
        list->line = from.line;
        if (number < top->first)
            word_list_skip_heading(list, cells.cells[column < cells.count ? column : 0]);
        else
            add_row(list, top, &cells, column, counts, decimal_comma);
    }
    if (!from.at)
        return refuse(error, "line %zu opens a quote that is never closed", from.line);
    GString *form = g_string_new(NULL);
    g_string_printf(form, "a table, column %zu", column + 1);
    if (top->header != NOWHERE) {
        g_autofree char *heading = excerpt(cell_of(&top->rows[top->header], column));
        g_string_append_printf(form, ", headed \"%s\"", heading);
    } else if (!columns_of(top, NUMBERS) && !list->options.no_header) {
        word_list_assume(list, cell_of(&top->rows[top->first], column), false);
    }
    if (counts != NOWHERE)
        g_string_append_printf(form, ", with counts in column %zu", counts + 1);
    list->read_as = g_string_free(form, FALSE);
    return true;
}

bool read_table(word_list *list, const sample *seen, GError **error) {
    const char *wanted = list->options.column;
    g_auto(table_top) top = {0};
    if (!split_top(&top, list->text->str, seen->loose_labels))
        return refuse(error, "cannot tell how the words are laid out; say --format lines (one "
                             "entry a line), --format words (several a line) or --format "
                             "definitions (the first word of each line)");

    guint64 number = 0;
    bool numbered = wanted && g_ascii_string_to_unsigned(wanted, 10, 1, top.width, &number, NULL);
    const char *name = numbered ? NULL : wanted;
    if (!list->options.no_header)
        find_first_row(&top, name);
    size_t column = numbered ? (size_t)number - 1 : NOWHERE;
    /* "word" among other words, with only spaces between them, is no proof of a header. */
    if (!numbered && top.header != NOWHERE &&
        (name || columns_of(&top, NUMBERS) || top.delimiter != ' '))
        column = column_named(&top.rows[top.header], name);
    if (!wanted && column == NOWHERE)
        column = only_word_column(&top);
    if (column == NOWHERE)
        return refuse_column(&top, wanted, error);
    row_reader from = {.at = list->text->str, top.delimiter, seen->loose_labels};
    return read_column(list, from, &top, column, error);
}
