#include "measure/report/page/page.h"

#include "measure/report/page/reading.h"
#include "measure/report/questions/summary.h"
#include "support/console.h"
#include "support/embedded.h"

typedef struct {
    const report *found;
    const char *folder;
    GString *html;
} page;

static void add(const page *out, const char *markup) {
    g_string_append(out->html, markup);
}

static const char *replaced(const char *text, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
    return phrase("%s", result);
}

/* Escapes the text, sets its names as code, raises its powers, and keeps units by their numbers. */
static void add_text(const page *out, const char *tag, const char *text) {
    if (!*text)
        return;
    g_autoptr(GString) safe = g_string_new(NULL);
    append_markup(safe, text);
    const char *set = with_names_set(safe->str, "<code>", "</code>");
    set = replaced(set, "\\b([Nb])\\^(?|(-?\\d+\\.\\d+|[dk]\\b)|\\((d/2)\\))", "\\1<sup>\\2</sup>");
    set = replaced(set, "(\\d) ([nµm]?s|[kM]?B)\\b", "\\1&nbsp;\\2");
    g_string_append_printf(out->html, "<%s>%s</%.*s>\n", tag, set, (int)strcspn(tag, " "), tag);
}

static void add_paragraphs(const page *out, const char *tag, const GString *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text->str, "\n", -1);
    for (char **one = paragraphs; *one; one++)
        add_text(out, tag, *one);
}

static void add_picture(const page *out, const chart *plot, const char *extension) {
    const char *path = phrase("%s/%s.%s", out->folder, plot->name, extension);
    g_autofree char *svg = NULL;
    if (!g_file_get_contents(path, &svg, NULL, NULL))
        fail("cannot read %s", path);
    append_svg_address(out->html, svg);
}

static void add_figure_of(const page *out, const chart *plot) {
    const char *name = plot->name;
    add(out,
        phrase(
            "<figure id=\"%s.svg\"><a class=\"enlarge\" href=\"%s.svg\" title=\"Enlarge\"><picture>"
            "<source media=\"screen and (max-width: 34rem)\" srcset=\"",
            name, name));
    add_picture(out, plot, "narrow.svg");
    add(out, "\"><img alt=\"");
    append_markup(out->html, with_names_set(phrase("%s: %s", plot->title, plot->y_label), "", ""));
    add(out, "\" src=\"");
    add_picture(out, plot, "svg");
    add(out, "\"></picture></a><figcaption>");
    add(out, phrase("<span class=\"files\"><a href=\"%s.svg\" download>SVG</a> <a href=\"%s.png\" "
                    "download>PNG</a> "
                    "<a href=\"%s.pdf\" target=\"_blank\">PDF</a> <a href=\"%s.csv\" "
                    "download>data</a></span></figcaption>"
                    "</figure>\n",
                    name, name, name, name));
}

static void add_charts(const page *out, const finding *found) {
    for (size_t i = 0; i < found->charts->len; i++)
        if (!chart_is_empty(found->charts->pdata[i]))
            add_figure_of(out, found->charts->pdata[i]);
}

static void add_table_of(const page *out, const char *caption, const table *grid, bool open) {
    if (grid->cells->len == grid->columns)
        return;
    add(out, open ? "<details class=\"table\" open>" : "<details class=\"table\">");
    add_text(out, "summary", caption);
    table_to_html(grid, out->html);
    bool marked = false;
    for (size_t i = 0; i < grid->cells->len; i++)
        marked |= g_str_has_prefix(grid->cells->pdata[i], "★ ") ||
                  g_str_has_prefix(grid->cells->pdata[i], "= ");
    add_text(out, "p class=\"legend\"", marked ? MARKS_LEGEND : "");
    add(out, "</details>\n");
}

static void add_tables(const page *out, const finding *found, bool open) {
    for (size_t i = 0; i < found->tables->len; i++) {
        const captioned_table *one = found->tables->pdata[i];
        add_table_of(out, one->caption, one->grid, open);
    }
}

static void add_first_screen(const page *out) {
    add(out, "<div class=\"beside\"><dl>\n");
    for (size_t i = 0; i < out->found->answers->len; i++) {
        const finding *found = out->found->answers->pdata[i];
        if (!found->asked->topic || found->answer->len == 0)
            continue;
        add(out, phrase("<dt><a href=\"#%s\">%s</a></dt>", found->asked->id, found->asked->topic));
        add_paragraphs(out, "dd", found->answer);
    }
    add(out, "</dl>\n");
    add_charts(out, out->found->classics);
    add(out, "</div>\n");
    const experiment *run = out->found->run;
    for (size_t i = 0; i < run->warnings->len; i++)
        add_text(out, "p class=\"warning\"", run->warnings->pdata[i]);
}

static void add_contents(const page *out) {
    if (out->found->run->changes)
        add(out, "<li><a href=\"#baseline\">What changed since the baseline?</a></li>\n");
    for (size_t i = 0; i < out->found->answers->len; i++) {
        const question *asked = ((const finding *)out->found->answers->pdata[i])->asked;
        add(out, phrase("<li><a href=\"#%s\">%s</a></li>\n", asked->id, asked->text));
    }
}

static void add_question(const page *out, const finding *found, bool first) {
    const question *asked = found->asked;
    add(out, phrase("<section id=\"%s\"><h2>%s</h2>\n", asked->id, asked->text));
    add(out,
        found->charts->len > 1 ? "<div class=\"above\"><div>\n" : "<div class=\"beside\"><div>\n");
    if (found->answer->len > 0)
        add_paragraphs(out, "p class=\"answer\"", found->answer);
    else
        add(out,
            "<p class=\"legend\">This run has too few searches, finders or lists to tell.</p>");
    add_paragraphs(out, "p", found->evidence);
    add(out, "<h3>Why</h3>");
    add_text(out, "p", asked->why);
    add(out, "<p class=\"more\">Lesson: ");
    append_lesson_link(out->html, asked->lesson);
    add(out, found->cited->len ? "<br>Source:" : "");
    for (size_t i = 0; i < found->cited->len; i++)
        append_source_link(out->html, found->cited->pdata[i]);
    /* One chart stands beside the text, and several go below it. */
    add(out, found->charts->len > 1 ? "</p></div></div>\n<div class=\"gallery\">" : "</p></div>\n");
    add_charts(out, found);
    add(out, "</div>\n");
    for (size_t i = 0; i < found->verdicts->len; i++) {
        add(out, "<pre>");
        append_markup(out->html, found->verdicts->pdata[i]);
        add(out, "</pre>\n");
    }
    add_tables(out, found, first);
    add(out, "</section>\n");
}

static void add_questions(const page *out) {
    const experiment *run = out->found->run;
    if (run->changes) {
        g_autoptr(table) changes = changes_table(run, 200);
        size_t count = run->changes->len;
        add(out, "<section id=\"baseline\"><h2>What changed since the baseline?</h2>\n");
        add_text(out, "p class=\"answer\"",
                 count ? phrase("%s changed.", counted((double)count, "figure"))
                       : "Nothing changed.");
        add_table_of(out, "The changes, regressions first", changes, true);
        add(out, "</section>\n");
    }
    for (size_t i = 0; i < out->found->answers->len; i++)
        add_question(out, out->found->answers->pdata[i], i == 0);
}

static void add_families(const page *out) {
    for (size_t i = 0; i < out->found->families->len; i++) {
        const finding *found = out->found->families->pdata[i];
        add(out, "<details class=\"family\">");
        add_text(out, "summary", found->answer->str);
        add_text(out, "p", found->evidence->str);
        add(out, "<div class=\"gallery\">\n");
        add_charts(out, found);
        add(out, "</div>\n");
        add_tables(out, found, true);
        add(out, "</details>\n");
    }
}

static void add_facts(const page *out) {
    const experiment *run = out->found->run;
    const json_t *machine = run->machine;
    add_text(out, "p",
             phrase("This run measured %s in %.0f s, on %s, with seed %" G_GUINT64_FORMAT
                    ". The machine: %s, %s. The program: wordladder %s, built by %s with %s.",
                    counted(run->lists->len, "list"), run->seconds, text_at(machine, "date"),
                    run->seed, text_at(machine, "cpu"),
                    counted(number_at(machine, "cores"), "core"), text_at(machine, "version"),
                    text_at(machine, "compiler"), text_at(machine, "flags")));
}

static void add_lessons(const page *out) {
    append_lessons(out->html);
}

static void add_sources(const page *out) {
    append_sources(out->html);
}

GString *write_page(const report *found, const char *folder) {
    static const struct {
        const char *name;
        void (*add)(const page *out);
    } parts[] = {{"first screen", add_first_screen},
                 {"contents", add_contents},
                 {"questions", add_questions},
                 {"families", add_families},
                 {"facts", add_facts},
                 {"lessons", add_lessons},
                 {"sources", add_sources}};
    page out = {found, folder, g_string_new(NULL)};
    /* Every other piece is the name of a part, or of a file to put there. */
    g_auto(GStrv) pieces = g_regex_split_simple("{{(.*?)}}", embedded("report.html"), 0, 0);
    for (size_t i = 0; pieces[i]; i++) {
        size_t part = 0;
        while (part < G_N_ELEMENTS(parts) && !g_str_equal(parts[part].name, pieces[i]))
            part++;
        if (part < G_N_ELEMENTS(parts))
            parts[part].add(&out);
        else
            add(&out, i % 2 ? embedded(pieces[i]) : pieces[i]);
    }
    return out.html;
}
