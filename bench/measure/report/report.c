#include "measure/report/report.h"

#include "check/verdicts.h"
#include "measure/report/findings.h"
#include "measure/report/results.h"
#include "measure/report/summary.h"
#include "support/console.h"
#include "support/embedded.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>
#include <math.h>

static const question *const questions[] = {
    &hopeless_question, &two_queues_question, &memory_question, &both_ends_question,
    &heat_question,     &break_even_question, &growth_question, &race_question};

/* The charts that every family gets, as FAMILY-NAME.svg. */
static const struct {
    const char *name;
    measure what;
    row_filter *wanted;
} family_charts[] = {
    {"time", SEARCH_TIME, on_base_finder},    {"work", EXPANDED, on_base_finder},
    {"memory", MEMORY, on_base_finder},       {"total", TOTAL_TIME, in_the_race},
    {"finders", SEARCH_TIME, on_base_solver}, {"finders-total", TOTAL_TIME, on_base_solver}};

/* A page in the making. Its charts are drawn last, and then take the place of their markers. */
typedef struct {
    const experiment *run;
    GString *html;
    GPtrArray *charts;
} page;

#define CHART_MARKER "<chart>"

static void add_text(page *out, const char *tag, const char *text) {
    g_string_append_printf(out->html, "<%s>", tag);
    append_markup(out->html, text);
    g_string_append_printf(out->html, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

static void add_chart(page *out, chart *plot) {
    if (plot && !chart_is_empty(plot)) {
        g_ptr_array_add(out->charts, plot);
        g_string_append_printf(out->html,
                               "<figure><img alt=\"%s\" src=\"" CHART_MARKER
                               "\"><figcaption>%s.svg, %s.png</figcaption></figure>\n",
                               plot->title, plot->name, plot->name);
    } else if (plot) {
        chart_free(plot);
    }
}

static void add_table(page *out, table *grid) {
    if (grid && grid->cells->len > grid->columns)
        table_to_html(grid, out->html);
    if (grid)
        table_free(grid);
}

static void add_questions(page *out, GString *answers) {
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        if (questions[i] == &race_question && !out->run->guests)
            continue;
        g_autoptr(GString) answer = g_string_new(NULL);
        finding found = {.answer = answer};
        questions[i]->answer(out->run, &found);
        if (answer->len == 0)
            say(&found, "This run lacks the solvers, finders or sizes to tell.");
        g_string_append_printf(out->html, "<section><h2>%zu. %s</h2>\n", i + 1, questions[i]->text);
        add_text(out, "p class=\"answer\"", answer->str);
        add_chart(out, found.plot);
        add_table(out, found.figures);
        for (size_t k = 0; questions[i] == &race_question && k < json_array_size(out->run->guests);
             k++) {
            g_autofree char *verdict = describe_verdict(json_array_get(out->run->guests, k), true);
            add_text(out, "pre", verdict);
        }
        g_string_append(out->html, "</section>\n");
        g_autofree char *safe = printable(answer->str, false);
        g_string_append_printf(answers, "\n%zu. %s\n   %s\n", i + 1, questions[i]->text, safe);
    }
}

static void add_families(page *out) {
    g_autoptr(GPtrArray) largest = largest_lists(out->run);
    for (size_t i = 0; i < largest->len; i++) {
        const test_list *list = largest->pdata[i];
        g_autofree char *steps =
            isnan(list->mean_steps) ? g_strdup("no query has a ladder")
                                    : g_strdup_printf("a query takes %.1f steps", list->mean_steps);
        g_autofree char *about = g_strdup_printf(
            "The lists: %s. At %s words of %zu letters, on average a word has %.1f neighbors and "
            "%s.",
            list->kind ? list->kind->summary : out->run->own_name,
            count_label((double)list->size).text, list->length, list->mean_degree, steps);
        g_string_append_printf(out->html, "<section><h2>Family: %s</h2>\n", list->family_name);
        add_text(out, "p", about);
        g_string_append(out->html, "<div class=\"gallery\">\n");
        for (size_t k = 0; k < G_N_ELEMENTS(family_charts); k++) {
            g_autofree char *name =
                g_strconcat(list->family_name, "-", family_charts[k].name, NULL);
            add_chart(out, size_chart(out->run, name, list, family_charts[k].what,
                                      family_charts[k].wanted));
        }
        g_string_append(out->html, "</div></section>\n");
    }
}

static void add_heading(page *out) {
    const experiment *run = out->run;
    const json_t *machine = run->machine;
    g_autofree char *facts = g_strdup_printf(
        "wordladder %s, %s. %s, %.0f cores; %s, %s. Seed %" G_GUINT64_FORMAT
        "; %u lists; %u rows in %.0f s.",
        text_at(machine, "version"), text_at(machine, "date"), text_at(machine, "cpu"),
        number_at(machine, "cores"), text_at(machine, "compiler"), text_at(machine, "flags"),
        run->seed, run->lists->len, run->rows->len, run->seconds);
    add_text(out, "p class=\"facts\"", facts);
    for (size_t i = 0; i < run->warnings->len; i++)
        add_text(out, "p class=\"warning\"", run->warnings->pdata[i]);
    if (run->changes) {
        g_string_append_printf(out->html, "<section><h2>Against the baseline: %zu changes</h2>\n",
                               json_array_size(run->changes));
        add_table(out, changes_table(run, 200));
        g_string_append(out->html, "</section>\n");
    }
}

static GString *fill_in(const page *out, const char *folder) {
    g_auto(GStrv) frame = g_strsplit(embedded("report.html"), "<!-- findings -->", 2);
    g_auto(GStrv) pieces = g_strsplit(out->html->str, CHART_MARKER, -1);
    GString *html = g_string_append(g_string_new(frame[0]), pieces[0]);
    for (size_t i = 0; i < out->charts->len; i++) {
        g_autofree char *path = g_strdup_printf("%s/%s.svg", folder,
                                                ((chart *)out->charts->pdata[i])->name),
                        *svg = NULL;
        size_t size = 0;
        if (!g_file_get_contents(path, &svg, &size, NULL))
            fail("cannot read %s", path);
        g_autofree char *encoded = g_base64_encode((const guchar *)svg, size);
        g_string_append_printf(html, "data:image/svg+xml;base64,%s%s", encoded, pieces[i + 1]);
    }
    return g_string_append(html, frame[1]);
}

/* Replaces the file with the new one or, if this run made none, removes the stale one. */
static void replace(const char *scratch, const char *folder, const char *name,
                    const char *extension) {
    g_autofree char *from = g_strdup_printf("%s/%s.%s", scratch, name, extension),
                    *to = g_strdup_printf("%s/%s.%s", folder, name, extension);
    if (!g_file_test(from, G_FILE_TEST_EXISTS))
        remove(to);
    else if (rename(from, to) != 0)
        fail("cannot write %s: %s", to, g_strerror(errno));
}

static void move_into_place(const char *scratch, const char *folder) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 1; i <= G_N_ELEMENTS(questions); i++)
        g_ptr_array_add(names, g_strdup_printf("question-%zu", i));
    for (size_t f = 0; f <= FAMILY_COUNT; f++)
        for (size_t k = 0; k < G_N_ELEMENTS(family_charts); k++)
            g_ptr_array_add(names, g_strconcat(f < FAMILY_COUNT ? families[f]->name : OWN_FAMILY,
                                               "-", family_charts[k].name, NULL));
    replace(scratch, folder, "results", "json");
    replace(scratch, folder, "results", "csv");
    for (size_t i = 0; i < names->len; i++) {
        replace(scratch, folder, names->pdata[i], "svg");
        replace(scratch, folder, names->pdata[i], "png");
    }
    replace(scratch, folder, "report", "html");
}

void save_partial_results(const experiment *run, const char *folder) {
    if (run->rows->len == 0)
        return;
    save_results(run, folder, "partial", false);
    note("the %u finished rows are in partial.json and partial.csv in %s; any earlier report is "
         "untouched",
         run->rows->len, folder);
}

static char *scratch_folder;

static void remove_scratch(void) {
    if (scratch_folder)
        remove_folder(scratch_folder);
    g_clear_pointer(&scratch_folder, g_free);
}

void publish_report(const experiment *run, const char *folder, bool print) {
    g_autoptr(GString) body = g_string_new(NULL), answers = g_string_new(NULL);
    g_autoptr(GPtrArray) charts = g_ptr_array_new_with_free_func((GDestroyNotify)chart_free);
    page out = {run, body, charts};
    add_heading(&out);
    add_questions(&out, answers);
    g_string_append(body, "<section><h2>Summary</h2>\n<p>" SUMMARY_LEGEND "</p>\n");
    add_table(&out, summary_table(run));
    g_string_append(body, "</section>\n");
    add_families(&out);

    scratch_folder = make_scratch_folder(folder);
    atexit(remove_scratch); /* also when a write fails */
    progress("drawing %u charts", charts->len);
    g_autofree char *problem = draw_charts(charts, scratch_folder);
    if (problem) {
        remove_scratch();
        if (!interrupted())
            note("%s", problem);
        save_partial_results(run, folder);
        finish(EXIT_BAD_INPUT);
    }
    g_autoptr(GString) html = fill_in(&out, scratch_folder);
    g_autofree char *path = g_build_filename(scratch_folder, "report.html", NULL);
    save_file(path, html->str, html->len);
    save_results(run, scratch_folder, "results", true);
    move_into_place(scratch_folder, folder);
    remove_scratch();
    if (print)
        fputs(answers->str, stdout);
}
