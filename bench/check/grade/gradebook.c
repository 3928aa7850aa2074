#include "check/grade/gradebook.h"

#include "check/grade/feedback.h"
#include "support/console.h"

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static const char *heading(const gradebook *book, size_t column) {
    return sheet_cell(&book->grid, 0, column);
}

/* The student's number in that system, or "" in a row that is no student's. */
static const char *id_in_row(const gradebook *book, size_t row) {
    const char *cell = sheet_cell(&book->grid, row, book->system == &canvas_layout ? 1 : 0);
    if (!matches("^\\D*\\d+(\\.0+)?$", cell)) /* a data tool may have saved 11 as 11.0 */
        return "";
    cell += strcspn(cell, G_CSET_DIGITS);
    g_autofree char *digits = g_strndup(cell, strspn(cell, G_CSET_DIGITS));
    return g_intern_string(digits);
}

/* Canvas heads an assignment's column "Title (1234)". */
static bool is_assignment(const gradebook *book, size_t column) {
    return matches(" \\(\\d+\\)$", heading(book, column));
}

static bool is_about_ladders(const gradebook *book, size_t column) {
    return is_assignment(book, column) &&
           matches("ladder|사다리|단어 ?변환", heading(book, column));
}

static bool is_ungraded(const gradebook *book, size_t column) {
    for (size_t row = 1; row < book->grid.rows->len; row++)
        if (*id_in_row(book, row) && *sheet_cell(&book->grid, row, column))
            return false;
    return is_assignment(book, column);
}

/* Moodle's headings are in the user's language, but its maximum is the same in every row. */
static bool is_before_maximum(const gradebook *book, size_t column) {
    const char *maximum = sheet_cell(&book->grid, 1, column + 1);
    for (size_t row = 1; row < book->grid.rows->len; row++)
        if (*id_in_row(book, row) && sheet_cell(&book->grid, row, column + 1) != maximum)
            return false;
    return matches("^\\d+[.,]\\d+$", maximum);
}

static bool is_headed_grade(const gradebook *book, size_t column) {
    return matches("^(grade|성적)$", heading(book, column));
}

typedef bool column_test(const gradebook *book, size_t column);

/* The column that the first test to single one out gives, or 0. */
static size_t only_column(const gradebook *book, column_test *const *tests) {
    for (; *tests; tests++) {
        size_t found = 0, count = 0;
        for (size_t column = 1; column < sheet_columns(&book->grid); column++)
            if ((*tests)(book, column) && count++ == 0)
                found = column;
        if (count == 1)
            return found;
    }
    return 0;
}

static size_t column_headed(const gradebook *book, const char *title) {
    g_autofree char *literal = g_regex_escape_string(title, -1);
    g_autofree char *pattern = g_strdup_printf("^%s( \\(\\d+\\))?$|\\(%s\\)$", literal, literal);
    size_t found = 0;
    for (size_t column = 1; column < sheet_columns(&book->grid); column++) {
        if (found && matches(pattern, heading(book, column)))
            fail("two columns are headed \"%s\"; give --column the whole heading", title);
        if (matches(pattern, heading(book, column)))
            found = column;
    }
    return found;
}

static void find_canvas_columns(gradebook *book, const char *path, const char *title) {
    size_t columns = sheet_columns(&book->grid);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (size_t column = 0; column < columns; column++)
        if (is_assignment(book, column))
            g_string_append_printf(choices, "%s\"%s\"", choices->len ? ", " : "",
                                   heading(book, column));
    column_test *const tests[] = {is_assignment, is_about_ladders, is_ungraded, NULL};
    book->grade_column = title ? column_headed(book, title) : only_column(book, tests);
    if (!book->grade_column && choices->len > 0)
        fail("say with --column which assignment of %s this is: %s", path, choices->str);
    if (!book->grade_column && !(book->grade_column = column_headed(book, "Word ladder"))) {
        book->grade_column = columns; /* Canvas takes it for a new assignment */
        for (size_t row = 0; row < book->grid.rows->len; row++)
            sheet_set(&book->grid, row, columns, row ? "" : title ? title : "Word ladder");
    }
    for (size_t row = 1; row < book->grid.rows->len && !*id_in_row(book, row); row++)
        if (matches("^\\d+([.,]\\d+)?$", sheet_cell(&book->grid, row, book->grade_column)))
            book->maximum = sheet_cell(&book->grid, row, book->grade_column);
}

static void find_moodle_columns(gradebook *book, const char *path, const char *title) {
    column_test *const tests[] = {is_headed_grade, is_before_maximum, NULL};
    book->grade_column = title ? column_headed(book, title) : only_column(book, tests);
    if (!book->grade_column)
        fail("cannot tell which column of %s is the grade; give its heading with --column", path);
    book->maximum = sheet_cell(&book->grid, 1, book->grade_column + 1);
    if (matches("^scale$", heading(book, book->grade_column + 1)))
        fail("%s is graded on a scale; set the assignment's grade type to points", path);
    if (!matches("^\\d+([.,]\\d+)?$", book->maximum))
        book->maximum = "";
    /* The comments come right after the last "Last modified (...)". */
    size_t last = sheet_columns(&book->grid) - 1;
    book->comment_column = column_headed(book, "Feedback comments");
    if (!book->comment_column && last > book->grade_column + 1 &&
        matches("[)）]$", heading(book, last - 1)) && !matches("[)）]$", heading(book, last)))
        book->comment_column = last;
}

void gradebook_open(gradebook *book, const char *path, const char *column) {
    *book = (gradebook){.maximum = "",
                        .without_hand_in = g_ptr_array_new_with_free_func(g_free),
                        .without_row = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) error = NULL;
    if (!sheet_read(&book->grid, path, &error))
        fail("cannot read %s: %s", path, error->message);
    bool is_canvas = matches("^ID$", heading(book, 1));
    book->system = is_canvas ? &canvas_layout : &moodle_layout;
    if (!is_canvas && !matches("^\\D+\\d+$", sheet_cell(&book->grid, 1, 0)))
        fail("%s is neither Canvas's gradebook, which starts with the columns Student and ID, nor "
             "Moodle's grading worksheet, whose rows start with \"Participant\" and a number",
             path);
    (is_canvas ? find_canvas_columns : find_moodle_columns)(book, path, column);
}

void gradebook_clear(gradebook *book) {
    sheet_clear(&book->grid);
    g_clear_pointer(&book->without_hand_in, g_ptr_array_unref);
    g_clear_pointer(&book->without_row, g_ptr_array_unref);
}

/* Its letters and digits, so that "Doe, Jane" is "doejane". */
static const char *letters_of(const char *name) {
    g_autofree char *folded = g_utf8_casefold(name ? name : "", -1);
    g_autofree char *composed = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = composed; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));
    return g_intern_string(letters->str);
}

/* From each thing that a student is known by to the row, or to 0 if several rows share it. */
static GHashTable *index_rows(const gradebook *book, bool by_id) {
    GHashTable *rows = g_hash_table_new(NULL, NULL);
    size_t columns = by_id ? 1 : MIN(book->grade_column, 5);
    for (size_t row = 1; row < book->grid.rows->len; row++) {
        for (size_t column = 0; *id_in_row(book, row) && column < columns; column++) {
            void *key = (void *)letters_of(by_id ? id_in_row(book, row)
                                                 : sheet_cell(&book->grid, row, column));
            bool own_id = !by_id && column == (book->system == &canvas_layout ? 1 : 0);
            bool shared = g_hash_table_contains(rows, key) &&
                          GPOINTER_TO_SIZE(g_hash_table_lookup(rows, key)) != row;
            if (*(char *)key && !own_id)
                g_hash_table_insert(rows, key, GSIZE_TO_POINTER(shared ? 0 : row));
        }
    }
    return rows;
}

static size_t row_of(GHashTable *rows, const hand_in *work, bool by_id) {
    const char *const keys[] = {work->id, work->login, work->student};
    size_t row = 0;
    for (size_t i = 0; !row && i < (by_id ? 1 : G_N_ELEMENTS(keys)); i++)
        row = GPOINTER_TO_SIZE(g_hash_table_lookup(rows, letters_of(keys[i])));
    return row;
}

static void fill_row(gradebook *book, size_t row, const mark *one) {
    g_autofree char *stated = g_strdelimit(g_strdup(book->maximum), ",", '.');
    double maximum = g_ascii_strtod(stated, NULL);
    label score = score_label(maximum > 0 ? one->score * maximum / one->max_score : one->score);
    if (strchr(book->maximum, ','))
        g_strdelimit(score.text, ".", ',');
    sheet_set(&book->grid, row, book->grade_column, score.text);
    if (book->comment_column) {
        g_autofree char *text = feedback_in_brief(one);
        g_autoptr(GString) comment = g_string_new(NULL);
        append_markup(comment, text); /* Moodle shows it as HTML */
        sheet_set(&book->grid, row, book->comment_column, comment->str);
    }
}

void gradebook_fill(gradebook *book, const GPtrArray *marks, const layout *source) {
    bool by_id = source == book->system;
    g_autoptr(GHashTable) rows = index_rows(book, by_id);
    g_autofree size_t *claims = g_new0(size_t, book->grid.rows->len);
    for (size_t i = 0; i < marks->len; i++)
        claims[row_of(rows, mark_at(marks, i)->work, by_id)]++;
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        size_t row = row_of(rows, one->work, by_id);
        if (row == 0 || claims[row] > 1)
            g_ptr_array_add(book->without_row, name_and_id(one->work->student, one->work->id));
        else if (is_scored(one))
            fill_row(book, row, one);
    }
    size_t name_column = book->system == &canvas_layout ? 0 : 1;
    for (size_t row = 1; row < book->grid.rows->len; row++)
        if (*id_in_row(book, row) && claims[row] != 1)
            g_ptr_array_add(
                book->without_hand_in,
                name_and_id(sheet_cell(&book->grid, row, name_column), id_in_row(book, row)));
}
