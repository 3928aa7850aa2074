#include "check/grade/overview.h"

#include "check/grade/feedback.h"
#include "check/grade/listing.h"
#include "check/report/formats.h"
#include "check/report/printable.h"
#include "support/table.h"

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

const char *summarize_marks(const GPtrArray *marks) {
    g_autofree double *scores = g_new(double, marks->len);
    size_t scored = 0, full = 0;
    double most = 0;
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        if (one->is_scored)
            scores[scored++] = one->score;
        full += one->is_scored && one->score >= one->max_score;
        most = MAX(most, one->max_score);
    }
    qsort(scores, scored, sizeof *scores, ascending);
    const char *text =
        text_format("%zu of %u student%s earned full marks.", full, marks->len, plural(marks->len));
    if (scored > 1)
        text = text_format("%s The median score is %s of %s.", text,
                           score_label((scores[(scored - 1) / 2] + scores[scored / 2]) / 2).text,
                           score_label(most).text);
    return scored < marks->len
               ? text_format("%s %zu could not be graded.", text, marks->len - scored)
               : text;
}

vector *identical_sets(const GPtrArray *marks) {
    vector *sets = vector_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *first = mark_at(marks, i);
        if (first->same_as->count == 0 || !g_hash_table_add(listed, (void *)first->fingerprint))
            continue;
        vector *titles = vector_new();
        for (size_t k = i; k < marks->len; k++)
            if (g_strcmp0(mark_at(marks, k)->fingerprint, first->fingerprint) == 0)
                vector_add(titles, mark_at(marks, k)->title);
        vector_add(sets, text_join(titles, ", "));
    }
    return sets;
}

void print_marks(const GPtrArray *marks) {
    g_autoptr(table) grid = table_new("student|id|>score|verdict|cause|");
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        table_add(grid, "%s", one->work->student);
        table_add(grid, "%s", or_blank(one->work->id));
        table_add(grid, "%s", one->is_scored ? score_label(one->score).text : "");
        table_add(grid, "%s", one->verdict_name);
        table_add(grid, "%s", or_blank(one->cause));
        table_add(grid, "%s", one->work->late ? "late" : "");
    }
    table_print(grid);
    g_autoptr(GString) remarks = g_string_new(NULL);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        if (!one->result || is_not_run(one))
            g_string_append_printf(remarks, "%s: %s\n", one->title, one->explanation);
        else if (g_strcmp0(one->cause, "missing-header") == 0) /* it names a flag for them */
            g_string_append_printf(remarks, "%s: %s\n", one->title,
                                   shared_explanation(one->result));
        for (size_t n = 0; n < one->notes->count; n++)
            g_string_append_printf(remarks, "%s: %s\n", one->title, (char *)one->notes->items[n]);
    }
    const vector *copies = identical_sets(marks);
    for (size_t i = 0; i < copies->count; i++)
        g_string_append_printf(remarks, "Identical files: %s\n", (char *)copies->items[i]);
    printf("\n%s%s%s\n", shown_safely(remarks->str, true), remarks->len ? "\n" : "",
           summarize_marks(marks));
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
        json_t *row = hand_in_to_json(one);
        json_object_update_new(
            row,
            json_pack("{ss so so so ss? so so so}", "verdict", one->verdict_name, "score",
                      one->is_scored ? score_to_json(one->score) : json_null(), "computed_score",
                      is_not_run(one) ? json_null() : score_to_json(one->computed_score),
                      "max_score", score_to_json(one->max_score), "cause", one->cause,
                      "explanation", json_text(one->explanation), "groups", groups, "feedback",
                      json_text(text_format(FEEDBACK_FILE, one->file_stem))));
        print_json_line(row);
    }
}

static void add_group_score(table *grid, const mark *one, const char *name) {
    label score = {""};
    for (size_t g = 0; g < group_count(one); g++)
        if (g_str_equal(group_at(one, g)->name, name))
            score = score_label(group_at(one, g)->score);
    table_add(grid, "%s", score.text);
}

GString *grades_csv(const GPtrArray *marks) {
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
    g_string_append(headings, "|files|explanation|notes|feedback|computed_score|same_as");
    g_autoptr(table) grid = table_new(headings->str);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        table_add(grid, "%s", one->work->student);
        table_add(grid, "%s", or_blank(one->work->id));
        table_add(grid, "%s", one->is_scored ? score_label(one->score).text : "");
        table_add(grid, "%s", score_label(one->max_score).text);
        table_add(grid, "%s", one->verdict_name);
        table_add(grid, "%s", or_blank(one->cause));
        table_add(grid, "%s", one->work->late ? "late" : "");
        table_add(grid, "%s", or_blank(one->work->when));
        for (size_t g = 0; g < groups->len; g++)
            add_group_score(grid, one, groups->pdata[g]);
        table_add(grid, "%s", text_join(one->files, ", "));
        table_add(grid, "%s", g_strdelimit(text_copy(or_blank(one->explanation)), "\n\t", ' '));
        table_add(grid, "%s", text_join(one->notes, " "));
        table_add(grid, FEEDBACK_FILE, one->file_stem);
        table_add(grid, "%s", is_not_run(one) ? "" : score_label(one->computed_score).text);
        table_add(grid, "%s", text_join(one->same_as, ", "));
    }
    GString *text = g_string_new(UTF8_MARK);
    table_to_csv(grid, text);
    return text;
}
