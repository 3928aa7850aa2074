#include "check/grade/adjustments.h"

#include "check/grade/intake/names.h"
#include "support/console.h"

#include <math.h>

typedef struct {
    const char *path;
    sheet grid;
    size_t student, score, note; /* columns */
    GPtrArray *marks;
    const gradebook *book;
} adjusting;

#define NO_COLUMN SIZE_MAX

static size_t column_in(const sheet *grid, size_t row, const char *heading) {
    for (size_t column = 0; column < ((const GPtrArray *)grid->rows->pdata[row])->len; column++)
        if (g_ascii_strcasecmp(sheet_cell(grid, row, column), heading) == 0)
            return column;
    return NO_COLUMN;
}

static bool is_called(const adjusting *job, const hand_in *work, const char *text) {
    g_autofree char *name = g_strndup(work->student, strcspn(work->student, "("));
    return g_strcmp0(work->id, text) == 0 || g_strcmp0(work->login, text) == 0 ||
           is_same_name(work->student, text) || (work->login && is_same_name(name, text)) ||
           (work->row && (g_str_equal(id_in_row(job->book, work->row), text) ||
                          is_same_name(name_in_row(job->book, work->row), text)));
}

static size_t namesakes_in_gradebook(const gradebook *book, const char *name) {
    size_t count = 0;
    for (size_t row = 1; book && row < book->grid.rows->len; row++)
        count += *id_in_row(book, row) && is_same_name(name_in_row(book, row), name);
    return count;
}

static mark *student_in(const adjusting *job, size_t row) {
    const char *text = sheet_cell(&job->grid, row, job->student);
    mark *found = NULL;
    size_t count = 0;
    for (size_t i = 0; i < job->marks->len; i++)
        if (is_called(job, mark_at(job->marks, i)->work, text) && ++count == 1)
            found = job->marks->pdata[i];
    if (!found)
        fail("%s, row %zu: no student with a submission has the id or the name \"%s\"; --dry-run "
             "lists them",
             job->path, row + 1, text);
    if (count > 1 || namesakes_in_gradebook(job->book, text) > 1)
        fail("%s, row %zu: several students are called \"%s\"; write an id that only one has",
             job->path, row + 1, text);
    return found;
}

static void read_row(const adjusting *job, size_t row) {
    const char *written = sheet_cell(&job->grid, row, job->score),
               *note = sheet_cell(&job->grid, row, job->note);
    if (!*written && !*note && !*sheet_cell(&job->grid, row, job->student))
        return;
    mark *one = student_in(job, row);
    /* In a spreadsheet, an apostrophe keeps the sign of +5. Word processors change the minus. */
    g_autoptr(GString) score = g_string_new(written + (*written == '\''));
    g_string_replace(score, "−", "-", 0);
    g_string_replace(score, "–", "-", 0);
    g_string_replace(score, " ", "", 0);
    bool is_change = score->len > 0 && strchr("+-", *score->str);
    double points = sheet_number(score->str);
    if (score->len > 0 && (isnan(points) || g_regex_match_simple("[.,]\\d{3}$", score->str, 0, 0)))
        fail("%s, row %zu: \"%s\" is not a score; write 75 to set one, or +5 or -10 to change it",
             job->path, row + 1, written);
    if (score->len > 0 && !is_change && one->is_overridden)
        fail("%s, row %zu: an earlier row already sets the score of %s", job->path, row + 1,
             one->work->student);
    if (is_change) {
        one->change += points;
    } else if (score->len > 0) {
        one->is_overridden = true;
        one->override = points;
    }
    if (*note)
        vector_add(one->instructors_notes, text_copy(note));
}

void read_adjustments(const char *path, GPtrArray *marks, const gradebook *book) {
    adjusting job = {.path = path, .marks = marks, .book = book};
    g_autoptr(GError) error = NULL;
    if (!sheet_read(&job.grid, path, &error))
        fail("cannot read %s: %s", path, error->message);
    size_t row = 0, rows = job.grid.rows->len;
    while (row < rows && (column_in(&job.grid, row, "student") == NO_COLUMN ||
                          column_in(&job.grid, row, "score") == NO_COLUMN))
        row++;
    if (row == rows)
        fail("%s needs a first row with the headings student, score and note", path);
    job.student = column_in(&job.grid, row, "student");
    job.score = column_in(&job.grid, row, "score");
    job.note = MIN(column_in(&job.grid, row, "note"), column_in(&job.grid, row, "notes"));
    for (size_t columns = ((const GPtrArray *)job.grid.rows->pdata[row])->len; ++row < rows;) {
        if (*sheet_cell(&job.grid, row, columns))
            fail("%s, row %zu has more cells than there are headings; put quotes around a cell "
                 "that has a \"%s\"",
                 path, row + 1, job.grid.delimiter);
        read_row(&job, row);
    }
    sheet_clear(&job.grid);
}
