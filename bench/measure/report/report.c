#include "measure/report/report.h"

#include "measure/report/charts/drawing.h"
#include "measure/report/page/page.h"
#include "measure/report/results.h"
#include "support/console.h"
#include "support/files.h"

#include <errno.h>

/* The charts that the questions may draw. Links to these files are out there, so the numbers stay.
 */
static const char *const question_charts[] = {
    "overview",   "fastest",    "question-1", "question-2", "question-3", "question-4",
    "question-5", "question-6", "question-7", "question-8", "any-ladder", "lab-time"};

static void collect_charts(void *found, void *charts) {
    const GPtrArray *own = ((const finding *)found)->charts;
    for (size_t i = 0; i < own->len; i++)
        if (!chart_is_empty(own->pdata[i]))
            g_ptr_array_add(charts, own->pdata[i]);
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

static void replace_chart(const char *scratch, const char *folder, const char *name) {
    static const char *const extensions[] = {"svg", "png", "pdf", "csv"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++)
        replace(scratch, folder, name, extensions[i]);
}

static void move_into_place(const char *scratch, const char *folder) {
    replace(scratch, folder, "results", "json");
    replace(scratch, folder, "results", "csv");
    for (size_t i = 0; i < G_N_ELEMENTS(question_charts); i++)
        replace_chart(scratch, folder, question_charts[i]);
    for (size_t f = 0; f <= FAMILY_COUNT; f++)
        for (size_t k = 0; family_chart_name(k); k++)
            replace_chart(scratch, folder,
                          phrase("%s-%s", f < FAMILY_COUNT ? families[f]->name : OWN_FAMILY,
                                 family_chart_name(k)));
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

void publish_report(const report *found, const char *folder) {
    const experiment *run = found->run;
    g_autoptr(GPtrArray) charts = g_ptr_array_new();
    collect_charts(found->classics, charts);
    g_ptr_array_foreach(found->answers, collect_charts, charts);
    g_ptr_array_foreach(found->families, collect_charts, charts);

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
    g_autoptr(GString) html = write_page(found, scratch_folder);
    g_autofree char *path = g_build_filename(scratch_folder, "report.html", NULL);
    save_file(path, html->str, html->len);
    save_results(run, scratch_folder, "results", true);
    move_into_place(scratch_folder, folder);
    remove_scratch();
}
