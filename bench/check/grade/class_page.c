/* index.html. Its head and style are class_page.html. */
#include "check/grade/overview.h"

#include "check/grade/feedback.h"
#include "check/report/formats.h"
#include "support/embedded.h"

static void append_link(GString *out, const mark *one, const char *text) {
    g_autofree char *page = g_strdup_printf(FEEDBACK_PAGE, one->file_stem),
                    *address = g_uri_escape_string(page, "/", FALSE);
    g_string_append_printf(out, "<a href=\"%s\">", address);
    append_element(out, "", text, "</a>");
}

static void append_spread(GString *out, const GPtrArray *marks) {
    size_t counts[11] = {0}, most = 1;
    for (size_t i = 0; i < marks->len; i++) {
        const mark *one = mark_at(marks, i);
        size_t *count = &counts[(size_t)MIN(10, 10 * one->score / one->max_score + 1e-9)];
        *count += one->is_scored;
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

/* What this student's mistake is, in their own figures. The caller frees it. */
static char *details_of(const mark *one) {
    if (!one->result)
        return g_strdup("Nothing that can be graded was submitted.");
    if (one->result->kind == VERDICT_BUILD_ERROR) /* whose complaints differ for everyone */
        return g_strdup(one->cause ? shared_explanation(one->result)
                                   : "The code does not compile.");
    /* Crashes without a known cause are one mistake only if their errors are the same. */
    bool is_unnamed_crash =
        !one->cause && one->result->kind == VERDICT_CRASH && one->result->example;
    return g_strjoin(" ", one->explanation, is_unnamed_crash ? one->result->example->got : NULL,
                     NULL);
}

static char *mistake_of(const mark *one) {
    return one->cause ? g_strdup(one->cause) : details_of(one);
}

static int largest_first(const void *a, const void *b) {
    return (int)(*(GPtrArray *const *)b)->len - (int)(*(GPtrArray *const *)a)->len;
}

/* Arrays of the marks for which `text_of` gives the same text. */
static GPtrArray *grouped_by(const GPtrArray *marks, char *(*text_of)(const mark *)) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < marks->len; i++) {
        g_autofree char *text = text_of(mark_at(marks, i));
        guint place = texts->len;
        if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, &place)) {
            g_ptr_array_add(texts, g_steal_pointer(&text));
            g_ptr_array_add(groups, g_ptr_array_new());
        }
        g_ptr_array_add(groups->pdata[place], marks->pdata[i]);
    }
    g_ptr_array_sort(groups, largest_first);
    return groups;
}

/* Each student stands under the details that are true of their own work. */
static void append_mistake(GString *out, const GPtrArray *marks) {
    const mark *first = mark_at(marks, 0);
    g_string_append_printf(out, "<tr><td class=\"number\">%u</td>", marks->len);
    append_element(out, "<td class=\"text\"><b>", first->cause ? first->cause : first->verdict_name,
                   "</b>");
    g_autoptr(GPtrArray) variants = grouped_by(marks, details_of);
    for (size_t v = 0; v < variants->len; v++) {
        const GPtrArray *alike = variants->pdata[v];
        g_autofree char *details = details_of(mark_at(alike, 0));
        append_element(out, "<p>", details, "<br><small>");
        for (size_t i = 0; i < alike->len; i++)
            append_link(g_string_append(out, i ? ", " : ""), mark_at(alike, i),
                        mark_at(alike, i)->title);
        g_string_append(out, "</small></p>");
    }
    g_string_append(out, "</td></tr>\n");
}

static void append_mistakes(GString *out, const GPtrArray *marks) {
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    for (size_t i = 0; i < marks->len; i++)
        if (!is_not_run(mark_at(marks, i)) &&
            !g_str_equal(mark_at(marks, i)->verdict_name, "correct"))
            g_ptr_array_add(failed, marks->pdata[i]);
    if (failed->len == 0)
        return;
    g_autoptr(GPtrArray) groups = grouped_by(failed, mistake_of);
    g_string_append(out, "<h2>Mistakes, the most common first</h2>\n<table class=\"ruled\">\n"
                         "<tr><th class=\"number\">students</th><th>mistake</th></tr>\n");
    for (size_t i = 0; i < groups->len; i++)
        append_mistake(out, groups->pdata[i]);
    g_string_append(out, "</table>\n");
}

static void append_student(GString *out, const mark *one) {
    append_link(g_string_append(out, "<tr><td class=\"text\">"), one, one->work->student);
    append_element(out, " <small>", one->work->id,
                   one->work->late ? "</small> <b>late</b></td>" : "</small></td>");
    append_element(out, "<td class=\"number\">", one->is_scored ? score_label(one->score).text : "",
                   "</td>");
    append_element(out, "<td>", one->verdict_name, "");
    append_element(out, " <small>", one->cause, "</small></td>");
    const char *files = text_join(one->files, ", ");
    append_element(out, "<td class=\"text\">", files, "");
    append_element(out, " <small>", one->work->when, "</small>");
    if (!one->result || is_not_run(one))
        append_element(out, "<div><small>", one->explanation, "</small></div>");
    for (size_t i = 0; i < one->notes->count; i++)
        append_element(out, "<div><small>", one->notes->items[i], "</small></div>");
    if (one->same_as->count > 0)
        g_string_append(out, "<div><small>Another student has <a href=\"#identical\">identical "
                             "files</a>.</small></div>");
    g_string_append(out, "</td></tr>\n");
}

static void append_list(GString *out, const char *start, const char *heading, const vector *lines) {
    if (lines->count == 0)
        return;
    g_string_append_printf(out, "%s%c%s</h2>\n<ul>", start, g_ascii_toupper(*heading), heading + 1);
    for (size_t i = 0; i < lines->count; i++)
        append_element(out, "<li>", lines->items[i], "</li>");
    g_string_append(out, "</ul>\n");
}

GString *class_page(const GPtrArray *marks, const char *about, const GPtrArray *left_out,
                    const filling *filled) {
    GString *out = g_string_new(embedded("class_page.html"));
    append_element(out, "<p class=\"lead\">", summarize_marks(marks), "</p>\n");
    append_element(out, "<p><small>", about,
                   " <a href=\"grades.csv\">grades.csv</a></small></p>\n");
    append_spread(out, marks);
    append_mistakes(out, marks);
    append_list(out, "<h2 id=\"identical\">", "students with identical files",
                identical_sets(marks));
    for (remark kind = 0; filled && kind < REMARKS; kind++)
        append_list(out, "<h2>", remark_headings[kind], filled->lists[kind]);
    g_string_append(
        out,
        "<h2>Each student's feedback</h2>\n<table class=\"ruled students\">\n<tr><th>student</th>"
        "<th class=\"number\">score</th><th>verdict</th><th>submission</th></tr>\n");
    for (size_t i = 0; i < marks->len; i++)
        append_student(out, mark_at(marks, i));
    g_string_append(out, "</table>\n");
    vector *strays = vector_new();
    for (size_t i = 0; i < left_out->len; i++)
        vector_add(strays, text_format("%s: %s", omission_at(left_out, i)->name,
                                       omission_at(left_out, i)->reason));
    append_list(out, "<h2>", "other files of the download, which were left out", strays);
    return g_string_append(out, "</html>\n");
}
