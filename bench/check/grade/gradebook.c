#include "check/grade/gradebook.h"

#include "support/console.h"

#include <math.h>

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

const char *id_in_row(const gradebook *book, size_t row) {
    const char *cell = sheet_cell(&book->grid, row, book->id_column);
    if (row == 0 ||
        !matches("^\\D*\\d+(\\.0+)?$", cell)) /* a data tool may have saved 11 as 11.0 */
        return "";
    cell += strcspn(cell, G_CSET_DIGITS);
    g_autofree char *digits = g_strndup(cell, strspn(cell, G_CSET_DIGITS));
    return g_intern_string(digits);
}

const char *name_in_row(const gradebook *book, size_t row) {
    const char *first = sheet_cell(&book->grid, row, 0), *second = sheet_cell(&book->grid, row, 1);
    g_autofree char *both = g_strjoin(", ", first, second, NULL);
    return book->id_column == 0 ? second : book->id_column == 1 ? first : g_intern_string(both);
}

GHashTable *canvas_users_in(const gradebook *book) {
    GHashTable *users = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t row = 1; book->system == &canvas_layout && row < book->grid.rows->len; row++)
        if (*id_in_row(book, row))
            g_hash_table_insert(users, (void *)id_in_row(book, row),
                                (void *)name_in_row(book, row));
    return users;
}

typedef bool column_test(const gradebook *book, size_t column, const char *title);

/* The one column that passes, or 0. `count` takes how many do. */
static size_t only_column(const gradebook *book, column_test *passes, const char *title,
                          size_t *count) {
    size_t found = 0;
    *count = 0;
    for (size_t column = book->id_column + 1; column < sheet_columns(&book->grid); column++)
        if (passes(book, column, title) && ++*count == 1)
            found = column;
    return *count == 1 ? found : 0;
}

/* Canvas heads a column "Title (1234)", and either part names it. */
static bool is_headed(const gradebook *book, size_t column, const char *title) {
    g_autofree char *literal = g_regex_escape_string(title, -1);
    g_autofree char *pattern =
        g_strdup_printf("^%s( \\(\\d+\\))?$|(?=\\(\\d+\\)$)\\(%s\\)$", literal, literal);
    return matches(pattern, heading_of(book, column));
}

static size_t column_headed(const gradebook *book, const char *title) {
    size_t count = 0, found = only_column(book, is_headed, title, &count);
    if (count > 1)
        fail("%zu columns of %s are headed \"%s\"; give --column the whole heading", count,
             book->path, title);
    return found;
}

/* ---- Canvas ---- */

/* It is in a row above the students', and that row's name is translated. */
static const char *points_possible(const gradebook *book, size_t column) {
    const char *found = "";
    for (size_t row = 1; row < book->grid.rows->len && !*id_in_row(book, row); row++)
        if (matches("\\d", sheet_cell(&book->grid, row, column)))
            found = sheet_cell(&book->grid, row, column);
    return found;
}

static bool has_number(const gradebook *book, size_t column) {
    return matches(" \\(\\d+\\)$", heading_of(book, column));
}

/* In place of its points, a total has "(read only)", in the user's language. */
static bool is_total(const gradebook *book, size_t column) {
    bool found = false;
    for (size_t row = 1; row < book->grid.rows->len && !*id_in_row(book, row); row++)
        found |= matches("\\p{L}", sheet_cell(&book->grid, row, column));
    return found;
}

static bool takes_marks(const gradebook *book, size_t column) {
    return has_number(book, column) ||
           (!is_total(book, column) &&
            !matches("^(SIS .*|Integration ID|Root Account|Section|Notes)$|(Current|Final) "
                     "(Score|Points|Grade)$",
                     heading_of(book, column)));
}

static bool is_about_ladders(const gradebook *book, size_t column, const char *title) {
    (void)title;
    return takes_marks(book, column) && matches("ladder", heading_of(book, column));
}

static void choose_canvas_column(gradebook *book, const char *title) {
    size_t count = 0, columns = sheet_columns(&book->grid);
    size_t found =
        title ? column_headed(book, title) : only_column(book, is_about_ladders, NULL, &count);
    g_autoptr(GString) choices = g_string_new(NULL);
    for (size_t column = 0; column < columns; column++)
        if (has_number(book, column) || (count > 1 && is_about_ladders(book, column, NULL)))
            g_string_append_printf(choices, "%s\"%s\"", choices->len ? ", " : "",
                                   heading_of(book, column));
    if (found && !takes_marks(book, found))
        fail("the column \"%s\" of %s does not belong to an assignment", heading_of(book, found),
             book->path);
    if (!found && choices->len > 0)
        fail("use --column to choose one of the assignments in %s: %s", book->path, choices->str);
    /* Canvas makes a new assignment of a new column. */
    for (size_t row = 0; !found && row < book->grid.rows->len; row++)
        sheet_set(&book->grid, row, columns, row ? "" : title ? title : "Word ladder");
    book->grade_column = found ? found : columns;
    book->maximum = points_possible(book, book->grade_column);
}

/* ---- Moodle, whose headings are all translated ---- */

/* What every student has in that column, or NULL if they differ. */
static const char *common_cell(const gradebook *book, size_t column) {
    const char *cell = NULL;
    for (size_t row = 1; row < book->grid.rows->len; row++) {
        if (*id_in_row(book, row) && cell && sheet_cell(&book->grid, row, column) != cell)
            return NULL;
        cell = *id_in_row(book, row) ? sheet_cell(&book->grid, row, column) : cell;
    }
    return cell;
}

/* Both "Last modified" headings end in parentheses, in most languages. */
static bool is_about_a_date(const gradebook *book, size_t column) {
    return matches("[)）]$", heading_of(book, column));
}

/* The maximum comes next, and then words, such as whether the grade can be changed. */
static bool is_before_maximum(const gradebook *book, size_t column) {
    const char *maximum = common_cell(book, column + 1);
    bool has_a_mark = false;
    for (size_t row = 1; row < book->grid.rows->len; row++) {
        const char *cell = sheet_cell(&book->grid, row, column);
        has_a_mark |= *id_in_row(book, row) && (!*cell || !isnan(sheet_number(cell)));
    }
    return has_a_mark && maximum && !isnan(sheet_number(maximum)) &&
           isnan(sheet_number(sheet_cell(&book->grid, 1, column + 2)));
}

/* In place of the maximum, a scale lists its steps, a line each. */
static bool is_before_scale(const gradebook *book, size_t column) {
    const char *steps = common_cell(book, column + 1);
    return steps && (strchr(steps, '\n') || matches("^scale$", heading_of(book, column + 1)));
}

/* A number that all students share, such as their department's, also looks like a maximum. But
 * such columns come first, and the grade comes shortly before the dates. */
static size_t find_moodle_grade(const gradebook *book) {
    enum { FARTHEST_DATE = 4 };
    for (size_t column = sheet_columns(&book->grid), date = 0; --column > 1;) {
        if (is_about_a_date(book, column))
            date = column;
        else if (is_before_maximum(book, column) || is_before_scale(book, column))
            return date <= column + FARTHEST_DATE ? column : 0;
    }
    return 0;
}

static void choose_moodle_column(gradebook *book, const char *title) {
    size_t found = column_headed(book, title ? title : "Grade");
    if (!found && !title)
        found = find_moodle_grade(book);
    if (!found && title)
        fail("%s has no column \"%s\"", book->path, title);
    if (!found)
        fail("cannot tell which column of %s is the grade; give its heading with --column",
             book->path);
    if (is_before_scale(book, found))
        fail("%s is graded on a scale; set the assignment's grade type to points", book->path);
    /* What follows "Last modified (grade)" is the feedback. */
    size_t last = sheet_columns(&book->grid) - 1;
    while (last > found && !is_about_a_date(book, last))
        last--;
    bool has_maximum = found + 1 < sheet_columns(&book->grid) &&
                       !matches("[)）]$|^Feedback comments$", heading_of(book, found + 1));
    const char *maximum = has_maximum ? common_cell(book, found + 1) : "";
    if (!maximum || (*maximum && isnan(sheet_number(maximum))))
        fail("the column \"%s\" of %s is not followed by a maximum in points, so it is a scale, or "
             "not the grade",
             heading_of(book, found), book->path);
    book->grade_column = found;
    book->maximum = maximum;
    book->comment_column = column_headed(book, "Feedback comments");
    if (!book->comment_column && last > found && last + 1 < sheet_columns(&book->grid) &&
        !matches("^Last modified", heading_of(book, last)))
        book->comment_column = last + 1;
}

bool gradebook_can_fill(const gradebook *book, const char *heading) {
    bool can_add = book->system == &canvas_layout;
    for (size_t column = 1; column < sheet_columns(&book->grid); column++) {
        if (is_headed(book, column, heading))
            return true;
        can_add = can_add && !has_number(book, column);
    }
    return can_add;
}

void gradebook_choose_column(gradebook *book, const char *title) {
    (book->system == &canvas_layout ? choose_canvas_column : choose_moodle_column)(book, title);
    if (*book->maximum && !(sheet_number(book->maximum) > 0))
        fail("the assignment \"%s\" of %s is worth %s points; give it a number of points above 0, "
             "and export the sheet again",
             heading_of(book, book->grade_column), book->path, book->maximum);
}

void gradebook_open(gradebook *book, const char *path) {
    *book = (gradebook){.path = path, .maximum = "", .system = &canvas_layout};
    g_autoptr(GError) error = NULL;
    if (!sheet_read(&book->grid, path, &error))
        fail("cannot read %s: %s", path, error->message);
    if (matches("^\\D*\\p{L}\\D*\\d+$", sheet_cell(&book->grid, 1, 0)) &&
        !matches("^ID$", heading_of(book, 1)))
        book->system = &moodle_layout;
    else if (matches("^ID$", heading_of(book, 1)) || matches("^ID$", heading_of(book, 2)))
        book->id_column = matches("^ID$", heading_of(book, 1)) ? 1 : 2;
    else
        fail("%s is neither Canvas's gradebook, which starts with the columns Student and ID, nor "
             "Moodle's grading worksheet, whose rows start with \"Participant\" and a number",
             path);
}

void gradebook_clear(gradebook *book) {
    sheet_clear(&book->grid);
}
