/* index.html. Its head and style are class_page.html. */
#include "check/grade/overview.h"

#include "support/embedded.h"
#include "support/files.h"

static void append_link(GString *out, const mark *one) {
    g_autofree char *address = g_uri_escape_string(one->feedback_file, "/", FALSE);
    g_string_append_printf(out, "<a href=\"%s\">", address);
    append_element(out, "", one->work->student, "</a>");
}

static void append_spread(GString *out, const GPtrArray *marks) {
    size_t counts[11] = {0}, most = 1;
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        size_t *count = &counts[(size_t)(10 * one->score / one->max_score + 1e-9)];
        *count += is_scored(one);
        most = MAX(most, *count);
    }
    g_string_append(out, "<h2>Students by score</h2>\n<table class=\"spread\">\n");
    for (size_t tenth = G_N_ELEMENTS(counts); tenth-- > 0;) {
        g_string_append_printf(out, "<tr><td class=\"number\">%zu", 10 * tenth);
        if (tenth < 10)
            g_string_append_printf(out, "–%zu", 10 * tenth + 9);
        g_string_append(out, "%</td><td>");
        if (counts[tenth])
            g_string_append_printf(out, "<span class=\"bar\" style=\"width: %.1f%%\"></span> %zu",
                                   85.0 * (double)counts[tenth] / (double)most, counts[tenth]);
        g_string_append(out, "</td></tr>\n");
    }
    g_string_append(out, "</table>\n");
}

/* A compiler's complaints differ for everyone, and so do the reasons for having nothing to run. */
static const char *mistake_of(const mark *one) {
    if (!one->result)
        return "Nothing that can be graded was handed in.";
    return g_str_equal(one->verdict_name, "build-error") ? "It does not build." : one->explanation;
}

static bool same_mistake(const void *group, const void *other) {
    const mark *a = mark_at(group, 0), *b = other;
    return a->cause || b->cause ? g_strcmp0(a->cause, b->cause) == 0
                                : g_strcmp0(mistake_of(a), mistake_of(b)) == 0;
}

static int commonest_first(const void *a, const void *b) {
    return (int)(*(GPtrArray *const *)b)->len - (int)(*(GPtrArray *const *)a)->len;
}

static void append_mistakes(GString *out, const GPtrArray *marks) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        if (!is_scored(one) || g_str_equal(one->verdict_name, "correct"))
            continue;
        size_t place = 0;
        while (place < groups->len && !same_mistake(groups->pdata[place], one))
            place++;
        if (place == groups->len)
            g_ptr_array_add(groups, g_ptr_array_new());
        g_ptr_array_add(groups->pdata[place], marks->pdata[i]);
    }
    if (groups->len == 0)
        return;
    g_ptr_array_sort(groups, commonest_first);
    g_string_append(out, "<h2>Mistakes, the commonest first</h2>\n<table class=\"ruled\">\n"
                         "<tr><th class=\"number\">students</th><th>mistake</th></tr>\n");
    for (size_t g = 0; g < groups->len; g++) {
        const GPtrArray *group = groups->pdata[g];
        const mark *first = mark_at(group, 0);
        g_string_append_printf(out, "<tr><td class=\"number\">%u</td>", group->len);
        append_element(out, "<td class=\"text\"><b>",
                       first->cause ? first->cause : first->verdict_name, ":</b> ");
        append_element(out, "", mistake_of(first), "<br><small>");
        for (size_t i = 0; i < group->len; i++)
            append_link(g_string_append(out, i ? ", " : ""), mark_at(group, i));
        g_string_append(out, "</small></td></tr>\n");
    }
    g_string_append(out, "</table>\n");
}

static void append_student(GString *out, const mark *one) {
    append_link(g_string_append(out, "<tr><td class=\"text\">"), one);
    append_element(out, " <small>", one->work->id, "</small></td>");
    append_element(out, "<td class=\"number\">", is_scored(one) ? score_label(one->score).text : "",
                   "</td>");
    append_element(out, "<td class=\"word\">", one->verdict_name, "");
    append_element(out, " <small>", one->cause, "</small></td><td class=\"text\">");
    if (one->work->late)
        g_string_append(out, "<b>late</b> ");
    for (size_t i = 0; i < one->files->len; i++)
        append_element(out, i ? ", " : "", one->files->pdata[i], "");
    append_element(out, " <small>", one->work->when, "</small>");
    if (!one->result || !is_scored(one))
        append_element(out, "<div><small>", one->explanation, "</small></div>");
    for (size_t i = 0; i < one->notes->len; i++)
        append_element(out, "<div><small>", one->notes->pdata[i], "</small></div>");
    g_string_append(out, "</td></tr>\n");
}

static void append_names(GString *out, const char *heading, const GPtrArray *names) {
    if (names->len == 0)
        return;
    append_element(out, "<h2>", heading, "</h2>\n<ul>");
    for (size_t i = 0; i < names->len; i++)
        append_element(out, "<li>", names->pdata[i], "</li>");
    g_string_append(out, "</ul>\n");
}

void save_class_page(const GPtrArray *marks, const char *about, const gradebook *book,
                     const char *path) {
    g_autoptr(GString) out = g_string_new(embedded("class_page.html"));
    g_autofree char *summary = summarize_marks(marks);
    append_element(out, "<p class=\"lead\">", summary, "</p>\n");
    append_element(out, "<p><small>", about,
                   " <a href=\"grades.csv\">grades.csv</a></small></p>\n");
    append_spread(out, marks);
    append_mistakes(out, marks);
    if (book) {
        append_names(out, "Handed in, but not matched in the gradebook", book->without_row);
        append_names(out, "In the gradebook, with no hand-in", book->without_hand_in);
    }
    g_string_append(out, "<h2>Each student's feedback</h2>\n<div class=\"scroll\">"
                         "<table class=\"ruled\">\n<tr><th>student</th>"
                         "<th class=\"number\">score</th><th>verdict</th><th>hand-in</th></tr>\n");
    for (size_t i = 0; i < marks->len; i++)
        append_student(out, mark_at(marks, i));
    g_string_append(out, "</table></div>\n</html>\n");
    save_file(path, out->str, out->len);
}
