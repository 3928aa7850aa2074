#include "check/grade/overview.h"

#include "support/console.h"
#include "support/files.h"
#include "support/table.h"

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

char *summarize_marks(const GPtrArray *marks) {
    g_autofree double *scores = g_new(double, marks->len);
    size_t scored = 0, full = 0;
    double most = 0;
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        if (is_scored(one))
            scores[scored++] = one->score;
        full += one->score == one->max_score;
        most = MAX(most, one->max_score);
    }
    qsort(scores, scored, sizeof *scores, ascending);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%zu of %u student%s earned full marks.", full, marks->len,
                    plural(marks->len));
    if (scored > 1)
        g_string_append_printf(
            text, " The median score is %s of %s.",
            score_label((scores[(scored - 1) / 2] + scores[scored / 2]) / 2).text,
            score_label(most).text);
    if (scored < marks->len)
        g_string_append_printf(text, " %zu could not be graded.", marks->len - scored);
    return g_string_free(text, FALSE);
}

static const char *or_blank(const char *text) {
    return text ? text : "";
}

void print_marks(const GPtrArray *marks) {
    g_autoptr(table) grid = table_new("student|id|>score|verdict|cause|");
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        table_add(grid, "%s", one->work->student);
        table_add(grid, "%s", or_blank(one->work->id));
        table_add(grid, "%s", is_scored(one) ? score_label(one->score).text : "");
        table_add(grid, "%s", one->verdict_name);
        table_add(grid, "%s", or_blank(one->cause));
        table_add(grid, "%s", one->work->late ? "late" : "");
    }
    table_print(grid);
    g_autoptr(GString) remarks = g_string_new(NULL);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        if (!one->result || !is_scored(one))
            g_string_append_printf(remarks, "%s: %s\n", one->work->student, one->explanation);
        for (size_t n = 0; n < one->notes->len; n++)
            g_string_append_printf(remarks, "%s: %s\n", one->work->student,
                                   (char *)one->notes->pdata[n]);
    }
    g_autofree char *safe = printable(remarks->str, true), *summary = summarize_marks(marks);
    printf("\n%s%s%s\n", safe, *safe ? "\n" : "", summary);
}

static json_t *texts_to_json(const GPtrArray *texts) {
    json_t *array = json_array();
    for (size_t i = 0; i < texts->len; i++)
        json_array_append_new(array, json_text(texts->pdata[i]));
    return array;
}

void print_marks_as_json(const GPtrArray *marks) {
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        json_t *groups = json_array();
        for (size_t g = 0; g < group_count(one); g++) {
            const group_score *group = group_at(one, g);
            json_array_append_new(groups, json_pack("{ss so so}", "name", group->name, "score",
                                                    score_to_json(group->score), "max_score",
                                                    score_to_json(group->max_score)));
        }
        print_json_line(json_pack(
            "{so so so ss so so ss? so sb so so so so}", "student", json_text(one->work->student),
            "id", json_text(one->work->id), "files", texts_to_json(one->files), "verdict",
            one->verdict_name, "score", is_scored(one) ? score_to_json(one->score) : json_null(),
            "max_score", score_to_json(one->max_score), "cause", one->cause, "explanation",
            json_text(one->explanation), "late", one->work->late, "handed_in",
            json_text(one->work->when), "groups", groups, "notes", texts_to_json(one->notes),
            "feedback", json_text(one->feedback_file)));
    }
}

static void add_joined(table *grid, const GPtrArray *texts, const char *separator) {
    g_autoptr(GString) cell = g_string_new(NULL);
    for (size_t i = 0; i < texts->len; i++)
        g_string_append_printf(cell, "%s%s", i ? separator : "", (char *)texts->pdata[i]);
    table_add(grid, "%s", cell->str);
}

static void add_group_score(table *grid, const mark *one, const char *name) {
    label score = {""};
    for (size_t g = 0; g < group_count(one); g++)
        if (g_str_equal(group_at(one, g)->name, name))
            score = score_label(group_at(one, g)->score);
    table_add(grid, "%s", score.text);
}

void save_grades_csv(const GPtrArray *marks, const char *path) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    g_autoptr(GString) headings = g_string_new("student|id|score|max_score|verdict|cause|late|"
                                               "handed_in");
    for (size_t i = 0; i < marks->len; i++) {
        for (size_t g = 0; g < group_count(mark_at(marks, i)); g++) {
            const char *name = group_at(mark_at(marks, i), g)->name;
            if (!g_ptr_array_find_with_equal_func(groups, name, g_str_equal, NULL)) {
                g_ptr_array_add(groups, (void *)name);
                g_string_append_printf(headings, "|%s", name);
            }
        }
    }
    g_string_append(headings, "|files|explanation|notes|feedback");
    g_autoptr(table) grid = table_new(headings->str);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        table_add(grid, "%s", one->work->student);
        table_add(grid, "%s", or_blank(one->work->id));
        table_add(grid, "%s", is_scored(one) ? score_label(one->score).text : "");
        table_add(grid, "%s", score_label(one->max_score).text);
        table_add(grid, "%s", one->verdict_name);
        table_add(grid, "%s", or_blank(one->cause));
        table_add(grid, "%s", one->work->late ? "late" : "");
        table_add(grid, "%s", or_blank(one->work->when));
        for (size_t g = 0; g < groups->len; g++)
            add_group_score(grid, one, groups->pdata[g]);
        add_joined(grid, one->files, ", ");
        g_autofree char *explanation = g_strdup(or_blank(one->explanation));
        table_add(grid, "%s", g_strdelimit(explanation, "\n\t", ' '));
        add_joined(grid, one->notes, " ");
        table_add(grid, "%s", one->feedback_file);
    }
    g_autoptr(GString) text = g_string_new(UTF8_MARK);
    table_to_csv(grid, text);
    save_file(path, text->str, text->len);
}
