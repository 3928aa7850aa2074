#include "check/grade/filling.h"

#include "check/grade/feedback.h"

#include <math.h>

const char *const remark_headings[REMARKS] = {
    [MARK_CHANGED] = "grades that were changed",
    [MARK_KEPT] = "grades that were kept",
    [WITHOUT_ROW] = "submitted, but not matched in the gradebook",
    [WITHOUT_HAND_IN] = "in the gradebook with no submission, and left unchanged"};

/* Moodle shows it as HTML. What was there, perhaps the instructor's own words, stays after it. */
static void write_comment(gradebook *book, const mark *one) {
    const char *before = sheet_cell(&book->grid, one->work->row, book->comment_column);
    g_autofree char *text = feedback_in_brief(one);
    g_autoptr(GString) comment = g_string_new(NULL);
    append_markup(comment, text);
    if (g_str_has_prefix(before, comment->str))
        return;
    if (*before)
        g_string_append_printf(comment, "<hr>%s", before);
    sheet_set(&book->grid, one->work->row, book->comment_column, comment->str);
}

static void fill_row(gradebook *book, const mark *one, filling *done) {
    size_t row = one->work->row;
    const char *before = sheet_cell(&book->grid, row, book->grade_column);
    const char *who = name_and_id(name_in_row(book, row), id_in_row(book, row));
    label score = score_label(
        *book->maximum ? one->score * sheet_number(book->maximum) / one->max_score : one->score);
    if (g_regex_match_simple(",\\d*$", book->maximum, 0, 0))
        g_strdelimit(score.text, ".", ',');
    bool is_same = sheet_number(before) == sheet_number(score.text);
    const char *reason = !one->is_scored               ? "the submission was not run"
                         : isnan(sheet_number(before)) ? "it is not a number"
                         : !one->result && !one->is_overridden && !is_same ? "no code was submitted"
                                                                           : NULL;
    if (*before && reason)
        vector_add(done->lists[MARK_KEPT],
                   text_format("%s keeps %s, because %s", who, before, reason));
    if (!one->is_scored || (*before && reason))
        return;
    if (*before && !is_same)
        vector_add(done->lists[MARK_CHANGED],
                   text_format("%s from %s to %s", who, before, score.text));
    if (!is_same)
        sheet_set(&book->grid, row, book->grade_column, score.text);
    if (book->comment_column)
        write_comment(book, one);
}

filling fill_gradebook(gradebook *book, const GPtrArray *marks) {
    filling done;
    for (remark kind = 0; kind < REMARKS; kind++)
        done.lists[kind] = vector_new();
    g_autofree bool *taken = g_new0(bool, book->grid.rows->len);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        taken[one->work->row] = true;
        if (one->work->row)
            fill_row(book, one, &done);
        else
            vector_add(done.lists[WITHOUT_ROW], name_and_id(one->work->student, one->work->id));
    }
    for (size_t row = 1; row < book->grid.rows->len; row++)
        if (*id_in_row(book, row) && !taken[row])
            vector_add(done.lists[WITHOUT_HAND_IN],
                       name_and_id(name_in_row(book, row), id_in_row(book, row)));
    return done;
}
