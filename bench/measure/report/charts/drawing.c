/* gnuplot runs commands that it finds in backquotes, strings and file names. So it is started
 * without a shell, on files that we name, and users' text reaches it only as data. */
#include "measure/report/charts/drawing.h"

#include "measure/prose.h"
#include "measure/report/charts/layout.h"
#include "support/console.h"
#include "support/embedded.h"
#include "support/text.h"

#include <math.h>

/* Each terminal has units of its own for sizes, fonts, lines and markers. */
static const struct {
    const char *extension, *last_bytes, *terminal;
    double width, scale, marker_size;
} forms[] = {
    {"svg", "</svg>", "svg size %g,%g dynamic font 'sans-serif,13'", WIDE, 1, 0.75},
    {"narrow.svg", "</svg>", "svg size %g,%g dynamic font 'sans-serif,13'", NARROW, 1, 0.6},
    {"png", "IEND", "pngcairo size %g,%g font 'sans,13' fontscale 1.5 linewidth 2 dashlength 1.2",
     WIDE, 2, 2},
    {"pdf", "%%EOF", "pdfcairo size %g,%g font 'sans,13' fontscale 0.5625 linewidth 1.2", WIDE,
     1 / 96.0, 0.75},
};

void require_gnuplot(void) {
    g_autofree char *path = g_find_program_in_path("gnuplot");
    if (!path)
        fail("gnuplot is missing, and the charts need it; install gnuplot-nox (Debian, Ubuntu) or "
             "gnuplot");
}

/* gnuplot has no way to escape a quote in data, reads a backslash as an escape, and copies "&#x"
 * into an SVG file as it stands. Signs that look alike take their place. */
static void append_quoted(GString *data, const char *text) {
    g_autofree char *safe = printable(text, false);
    g_autoptr(GString) quoted = g_string_new(safe);
    g_string_replace(quoted, "\"", "″", 0);
    g_string_replace(quoted, "\\", "∖", 0);
    g_string_replace(quoted, "&#x", "&♯x", 0);
    g_string_append_printf(data, "\"%s\" ", quoted->str);
}

static void append_lines(GString *data, const chart *plot, bounds range) {
    for (size_t i = 0; i < plot->lines->len; i++) {
        for (size_t k = 0; k < line_at(plot, i)->dots->len; k++) {
            chart_dot dot = dot_at(line_at(plot, i), k);
            g_string_append_printf(data, "%g %g %g %g\n", dot.x, dot.y.value,
                                   fmax(dot.y.low, range.least_y), fmin(dot.y.high, range.most_y));
        }
        g_string_append(data, "\n\n");
    }
}

static void append_cells(GString *data, const chart *plot, bool narrow) {
    const chart_cell *cells = (const chart_cell *)plot->cells->data;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < plot->cells->len; i++) {
        least = fmin(least, cells[i].nanoseconds);
        most = fmax(most, cells[i].nanoseconds);
    }
    for (const chart_cell *cell = cells; cell < cells + plot->cells->len; cell++) {
        bool timed = !isnan(cell->nanoseconds);
        double shade = timed ? log(cell->nanoseconds / least) / log(fmax(most / least, 10)) : -1;
        g_string_append_printf(data, "%zu %zu %g ", cell->column, cell->row,
                               cell->winner ? cell->style : shade);
        append_quoted(data, cell->column_name);
        append_quoted(data, cell->row_name);
        append_quoted(data, cell->winner ? phrase("%s%s", cell->winner, narrow ? "" : cell->lead)
                            : timed      ? duration_label(cell->nanoseconds).text
                                         : "×");
        g_string_append_c(data, '\n');
    }
}

static void append_texts(GString *data, const chart_layout *page) {
    for (size_t i = 0; i < page->texts->len; i++) {
        const placed_text *at = &g_array_index(page->texts, placed_text, i);
        g_string_append_printf(data, "%d %g %g ", at->kind, at->x, at->y);
        append_quoted(data, at->text);
        g_string_append_printf(data, "%zu %g %g %g %g\n", at->style, at->from.x, at->from.y,
                               at->to.x, at->to.y);
    }
}

/* 1 µs, not 1.00 µs. */
static const char *tick_label(axis_unit unit, double value) {
    static label (*const labels[])(double) = {count_label, duration_label, ratio_label,
                                              bytes_label};
    g_autoptr(GRegex) zeros = g_regex_new("\\.0+(?!\\d)|(\\.\\d)0(?!\\d)", 0, 0, NULL);
    g_autofree char *text = g_regex_replace(zeros, labels[unit](value).text, -1, 0, "\\1", 0, NULL);
    return phrase("%s", text);
}

/* Round values between `least` and `most`, labelled with their unit, about `room` at the most. */
static void append_ticks(GString *script, char axis, axis_unit unit, double least, double most,
                         double room) {
    static const double steps[] = {1, 3, 1, 2, 5, 1.2, 1.5, 3, 4, 6, 8}; /* 1; 1 3; 1 2 5; all */
    double each_decade = room / log10(most / least);
    const double *first = each_decade >= 3.3 ? steps + 2 : steps,
                 *end = each_decade >= 12    ? steps + G_N_ELEMENTS(steps)
                        : each_decade >= 3.3 ? steps + 5
                                             : steps + (each_decade >= 2.2 ? 2 : 1);
    int stride = (int)ceil(1 / each_decade), count = 0;
    g_string_append_printf(script, "set %ctics (", axis);
    for (int power = (int)floor(log10(least)); power <= log10(most); power++) {
        for (const double *step = first; step < end && power % stride == 0; step++) {
            double value = *step * pow(10, power);
            if (value >= least && value <= most &&
                (unit == RATIO_AXIS || fabs(value - round(value)) < 1e-6))
                g_string_append_printf(script, "%s'%s' %g", count++ ? ", " : "",
                                       tick_label(unit, value), value);
        }
    }
    if (count == 0) /* the range is too short to hold a round value */
        g_string_append_printf(script, "'%s' %g", tick_label(unit, sqrt(least * most)),
                               sqrt(least * most));
    g_string_append(script, ")\n");
}

static void append_axes(GString *script, const chart *plot, const chart_layout *page) {
    bounds range = page->range;
    double width = page->frame.right - page->frame.left;
    append_ticks(script, 'y', plot->unit, range.least_y, range.most_y, 9);
    if (plot->linear_x)
        g_string_append_printf(script, "set xtics %.0f\n", ceil(26 * range.most_x / width));
    else
        append_ticks(script, 'x', COUNT_AXIS, range.least_x, range.most_x,
                     width / text_width(count_label(range.most_x).text) / 1.1);
    g_string_append(script, "styles = '");
    for (size_t i = 0; i < plot->lines->len; i++)
        g_string_append_printf(script, "%zu ", line_at(plot, i)->style);
    g_string_append_printf(script, "'\nlog_x = %d\n", !plot->linear_x);
}

static bool write_in(const char *folder, const char *name, const GString *text, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                    0666, error);
}

/* Writes the data of one form of the chart, and adds what draws it to `script`. */
static bool prepare_form(const chart *plot, size_t form, const char *folder, GString *script,
                         GError **error) {
    chart_layout page = lay_out(plot, forms[form].width);
    const char *file = phrase("%s.%s", plot->name, forms[form].extension);
    g_autoptr(GString) data = g_string_new(NULL), texts = g_string_new(NULL);
    append_cells(data, plot, page.width < WIDE);
    append_lines(data, plot, page.range);
    append_texts(texts, &page);
    g_array_unref(page.texts);
    g_string_append(script,
                    "reset\nset encoding utf8\nset datafile commentschars ''\nset terminal ");
    g_string_append_printf(script, forms[form].terminal, page.width * forms[form].scale,
                           page.height * forms[form].scale);
    g_string_append_printf(
        script,
        " noenhanced background 'white'\nset output '%s'\ndata = '%s.data'; texts = '%s.texts'\n"
        "width = %e; height = %e; narrow = %d; winners = %d; marker_size = %g\n"
        "least_x = %e; most_x = %e; least_y = %e; most_y = %e\nset multiplot\n"
        "set margins screen %g, screen %g, screen %g, screen %g\n",
        file, file, file, page.width, page.height, page.width < WIDE, shows_winners(plot),
        forms[form].marker_size, page.range.least_x, page.range.most_x, page.range.least_y,
        page.range.most_y, page.frame.left / page.width, page.frame.right / page.width,
        1 - page.frame.bottom / page.height, 1 - page.frame.top / page.height);
    if (plot->lines->len)
        append_axes(script, plot, &page);
    g_string_append_printf(script, "%s%s%sunset multiplot\nunset output\n", embedded("styles.gp"),
                           embedded(plot->cells->len ? "cells.gp" : "lines.gp"),
                           embedded("texts.gp"));
    return write_in(folder, phrase("%s.data", file), data, error) &&
           write_in(folder, phrase("%s.texts", file), texts, error);
}

/* gnuplot can exit with 0 after a full disk has cut its file short. */
static bool is_whole(const chart *plot, size_t form, const char *folder) {
    const char *ending = forms[form].last_bytes;
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(phrase("%s/%s.%s", folder, plot->name, forms[form].extension), &bytes,
                             &size, NULL))
        return false;
    for (size_t back = strlen(ending); back <= MIN(size, 16); back++)
        if (memcmp(bytes + size - back, ending, strlen(ending)) == 0)
            return true;
    return false;
}

typedef struct {
    const char *folder;
    char *problem; /* the first */
} drawing;

static void draw(void *item, void *data) {
    const chart *plot = item;
    drawing *job = data;
    g_autoptr(GString) script = g_string_new(NULL), numbers = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autofree char *file = g_strconcat(plot->name, ".gp", NULL), *complaint = NULL;
    chart_to_csv(plot, numbers);
    bool well =
        !interrupted() && write_in(job->folder, phrase("%s.csv", plot->name), numbers, &error);
    for (size_t form = 0; well && form < G_N_ELEMENTS(forms); form++)
        well = prepare_form(plot, form, job->folder, script, &error);
    int status = -1;
    well = well && write_in(job->folder, file, script, &error) &&
           g_spawn_sync(job->folder, (char *[]){"gnuplot", "--default-settings", file, NULL}, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                        &complaint, &status, &error) &&
           status == 0;
    for (size_t form = 0; well && form < G_N_ELEMENTS(forms); form++)
        well = is_whole(plot, form, job->folder);
    if (well)
        return;
    const char *why = error                     ? error->message
                      : complaint && *complaint ? g_strstrip(complaint)
                                                : "its file is incomplete; is the disk full?";
    char *problem = g_strdup_printf("gnuplot could not draw %s: %s", plot->name, why);
    if (!g_atomic_pointer_compare_and_exchange(&job->problem, NULL, problem))
        g_free(problem);
}

char *draw_charts(const GPtrArray *charts, const char *folder) {
    drawing job = {folder, NULL};
    GThreadPool *pool = g_thread_pool_new(draw, &job, (int)g_get_num_processors(), TRUE, NULL);
    for (size_t i = 0; i < charts->len; i++)
        g_thread_pool_push(pool, charts->pdata[i], NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    return job.problem;
}
