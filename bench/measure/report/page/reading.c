#include "measure/report/page/reading.h"

#include "measure/prose.h"
#include "support/embedded.h"
#include "support/text.h"

#include <md4c-html.h>

static const char *text_of(const char *name) {
    for (const embedded_file *file = embedded_files; file->name; file++)
        if (g_str_equal(file->name, name))
            return file->text;
    return NULL;
}

/* A solver's or a finder's file is named after it. */
static const char *source_file(const char *name) {
    g_autofree char *file = g_strdelimit(g_strconcat(name, ".c", NULL), "-", '_');
    return text_of(file) ? phrase("%s", file) : NULL;
}

static void append_title(GString *html, const char *lesson) {
    const char *title = lesson + strspn(lesson, "# ");
    append_markup(html, phrase("%.*s", (int)strcspn(title, "\n"), title));
}

void append_lesson_link(GString *html, const char *file) {
    g_string_append_printf(html, "<a href=\"#%s\">", file);
    append_title(html, embedded(file));
    g_string_append(html, "</a>");
}

void append_source_link(GString *html, const char *name) {
    const char *file = source_file(name);
    if (file)
        g_string_append_printf(html, " <a href=\"#%s\"><code>%s</code></a>", file, file);
}

void append_svg_address(GString *html, const char *svg) {
    g_autofree char *encoded = g_base64_encode((const guchar *)svg, strlen(svg));
    g_string_append_printf(html, "data:image/svg+xml;base64,%s", encoded);
}

/* A lesson's links lead to other files of the project. Those that the page carries are found in
 * it; a link to any other becomes plain text, and such a picture is left out. */
static gboolean mend_link(const GMatchInfo *match, GString *html, void *unused) {
    (void)unused;
    g_autofree char *tag = g_match_info_fetch(match, 1), *file = g_match_info_fetch(match, 2),
                    *rest = g_match_info_fetch(match, 3);
    const char *text = text_of(file);
    if (*tag == 'a') {
        g_string_append_printf(html, "<a%s%s>", text ? phrase(" href=\"#%s\"", file) : "", rest);
    } else if (text) {
        g_string_append(html, "<img src=\"");
        append_svg_address(html, text);
        g_string_append_printf(html, "\"%s>", rest);
    }
    return FALSE;
}

static void collect(const MD_CHAR *text, MD_SIZE size, void *html) {
    g_string_append_len(html, text, size);
}

static void append_lesson(GString *html, const embedded_file *file) {
    g_autoptr(GString) body = g_string_new(NULL);
    const char *markdown = file->text + strcspn(file->text, "\n");
    /* The lessons are our own text, and fold their answers away with HTML. */
    md_html(markdown, (MD_SIZE)strlen(markdown), collect, body, MD_FLAG_TABLES, 0);
    g_autoptr(GRegex) links = g_regex_new(
        "<(a href|img src)=\"(?!https?:)(?:[^\"#]*/)?([^\"#]*)[^\"]*\"([^>]*)>", 0, 0, NULL);
    g_autofree char *mended =
        g_regex_replace_eval(links, body->str, -1, 0, 0, mend_link, NULL, NULL);
    g_string_append_printf(html, "<details class=\"reading\" id=\"%s\"><summary>", file->name);
    append_title(html, file->text);
    g_string_append_printf(html, "</summary><div>\n%s</div></details>\n", mended);
}

void append_lessons(GString *html) {
    for (const embedded_file *file = embedded_files; file->name; file++)
        if (g_str_has_suffix(file->name, ".md") && !strchr(file->name, '/'))
            append_lesson(html, file);
}

static void append_source(GString *html, const char *name, const char *summary) {
    const char *file = source_file(name);
    if (!file)
        return;
    g_string_append_printf(
        html, "<details class=\"reading\" id=\"%s\"><summary><code>%s</code>: ", file, file);
    append_markup(html, summary);
    g_string_append(html, "</summary><div><pre>");
    append_markup(html, text_of(file));
    g_string_append(html, "</pre></div></details>\n");
}

void append_sources(GString *html) {
    for (size_t i = 0; wl_solver_at(i); i++)
        append_source(html, wl_solver_at(i)->name, wl_solver_at(i)->summary);
    for (size_t i = 0; wl_finder_at(i); i++)
        append_source(html, wl_finder_at(i)->name, wl_finder_at(i)->summary);
}
