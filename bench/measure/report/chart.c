/* gnuplot runs commands that it finds in backquotes, strings and file names. So it is started
 * without a shell, on files that we name, and users' text reaches it only as data. */
#include "measure/report/chart.h"

#include "support/console.h"
#include "support/embedded.h"
#include "support/text.h"

#include <math.h>

/* The axes reach beyond the data by this factor. */
static const double MARGIN = 1.25;

chart *chart_new(const char *name, const char *title, const char *x_label, const char *y_label,
                 axis_unit unit) {
    chart *plot = g_new(chart, 1);
    *plot = (chart){.name = g_strdup(name),
                    .title = g_strdup(title),
                    .script = "lines.gp",
                    .x_label = x_label,
                    .y_label = y_label,
                    .unit = unit,
                    .data = g_string_new(NULL),
                    .styles = g_string_new(NULL),
                    .least_x = INFINITY,
                    .least_y = INFINITY};
    return plot;
}

void chart_free(chart *plot) {
    g_free(plot->name);
    g_free(plot->title);
    g_free(plot->next_series);
    g_string_free(plot->data, TRUE);
    g_string_free(plot->styles, TRUE);
    g_free(plot);
}

void chart_series(chart *plot, const char *name, size_t style) {
    enum { LONGEST = 24 };
    g_autofree char *valid =
        g_utf8_make_valid(strrchr(name, '/') ? strrchr(name, '/') + 1 : name, -1);
    glong excess = g_utf8_strlen(valid, -1) - LONGEST;
    GString *shown = g_string_new(excess > 0 ? "…" : "");
    for (const char *at = g_utf8_offset_to_pointer(valid, excess > 0 ? excess + 1 : 0); *at;
         at = g_utf8_next_char(at)) {
        gunichar point = g_utf8_get_char(at);
        g_string_append_unichar(shown,
                                g_unichar_isalnum(point) || strchr(" ._-+/()", *at) ? point : '?');
    }
    g_free(plot->next_series);
    plot->next_series = g_string_free(shown, FALSE);
    plot->next_style = style;
}

static void start_row(chart *plot, double x) {
    if (plot->next_series) {
        g_string_append_printf(plot->data, "%s\"%s\"\n", plot->series++ ? "\n\n" : "",
                               plot->next_series);
        g_string_append_printf(plot->styles, "%zu ", plot->next_style);
        g_clear_pointer(&plot->next_series, g_free);
    }
    plot->least_x = fmin(plot->least_x, x);
    plot->most_x = fmax(plot->most_x, x);
}

void chart_point(chart *plot, double x, estimate y) {
    if (!(y.low > 0)) /* a log axis has no place for it */
        return;
    start_row(plot, x);
    plot->least_y = fmin(plot->least_y, y.low);
    plot->most_y = fmax(plot->most_y, y.high);
    g_string_append_printf(plot->data, "%g %g %g %g NaN\n", x, y.value, y.low, y.high);
}

void chart_over_budget(chart *plot, double x) {
    start_row(plot, x);
    g_string_append_printf(plot->data, "%g NaN NaN NaN %zu\n", x, ++plot->over_budget);
}

void chart_cell(chart *plot, size_t column, size_t row, const char *column_name,
                const char *row_name, double ratio) {
    plot->script = "heat.gp";
    plot->least_x = plot->least_y = 0;
    plot->most_x = fmax(plot->most_x, (double)column + 1);
    plot->most_y = fmax(plot->most_y, (double)row + 1);
    g_string_append_printf(plot->data, "%zu %zu \"%s\" \"%s\" %g \"%s\"\n", column, row,
                           column_name, row_name, isnan(ratio) ? -1 : log10(ratio),
                           isnan(ratio) ? "over budget" : ratio_label(ratio).text);
}

void require_gnuplot(void) {
    g_autofree char *path = g_find_program_in_path("gnuplot");
    if (!path)
        fail("gnuplot is missing, and the charts need it; install gnuplot-nox (Debian, Ubuntu) or "
             "gnuplot");
}

/* Round values between `least` and `most`, labelled with their unit. */
static void append_ticks(GString *script, char axis, axis_unit unit, double least, double most) {
    static label (*const labels[])(double) = {count_label, duration_label, bytes_label,
                                              ratio_label};
    double decades = log10(most / least);
    static const double steps[] = {1, 2, 5, 1.2, 1.5, 3, 4, 6, 8}; /* roundest first */
    size_t step_count = decades > 2.5 ? 1 : decades > 0.9 ? 3 : G_N_ELEMENTS(steps);
    g_autoptr(GRegex) zeros = g_regex_new("\\.0+(?!\\d)|(\\.\\d)0(?!\\d)", 0, 0, NULL);
    g_string_append_printf(script, "set %ctics (", axis);
    for (int power = (int)floor(log10(least)), count = 0; power <= log10(most); power++) {
        for (const double *step = steps; step < steps + step_count; step++) {
            double value = *step * pow(10, power);
            if (value < least || value > most ||
                (unit != RATIO_AXIS && fabs(value - round(value)) > 1e-6))
                continue;
            g_autofree char *text =
                g_regex_replace(zeros, labels[unit](value).text, -1, 0, "\\1", 0, NULL);
            g_string_append_printf(script, "%s'%s' %g", count++ ? ", " : "", text, value);
        }
    }
    g_string_append(script, ")\n");
}

static char *script_for(const chart *plot, const char *terminal, const char *extension) {
    GString *script = g_string_new("set encoding utf8\n");
    g_string_append_printf(
        script,
        "set terminal %s noenhanced background 'white'\nset output '%s.%s'\ndata = '%s.dat'\n"
        "set title '%s'\nset xlabel '%s'\nset ylabel '%s'\nstyles = '%s'\nlanes = %zu\nleast_x = "
        "%e; most_x = %e; least_y = %e; most_y = %e\nlog_x = %d\n",
        terminal, plot->name, extension, plot->name, plot->title, plot->x_label, plot->y_label,
        plot->styles->str, plot->over_budget, plot->least_x, plot->most_x, plot->least_y,
        plot->most_y, !plot->linear_x);
    if (plot->series > 0) {
        append_ticks(script, 'y', plot->unit, plot->least_y / MARGIN, plot->most_y * MARGIN);
        if (!plot->linear_x)
            append_ticks(script, 'x', COUNT_AXIS, plot->least_x / MARGIN, plot->most_x * MARGIN);
    }
    g_string_append_printf(script, "margin = %g\n%s", MARGIN, embedded(plot->script));
    return g_string_free(script, FALSE);
}

typedef struct {
    const char *folder;
    char *problem; /* the first */
} drawing;

static bool write_in(const char *folder, const char *name, const char *extension, const char *text,
                     GError **error) {
    g_autofree char *path = g_strdup_printf("%s/%s.%s", folder, name, extension);
    return g_file_set_contents(path, text, -1, error);
}

/* gnuplot can exit with 0 after a full disk has cut its file short. */
static bool is_whole(const char *folder, const char *name, const char *extension,
                     const char *ending) {
    g_autofree char *path = g_strdup_printf("%s/%s.%s", folder, name, extension), *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        return false;
    for (size_t back = strlen(ending); back <= MIN(size, 16); back++)
        if (memcmp(bytes + size - back, ending, strlen(ending)) == 0)
            return true;
    return false;
}

static void draw(void *item, void *data) {
    const chart *plot = item;
    drawing *job = data;
    g_autofree char *svg = script_for(plot, "svg size 760,500 dynamic font 'sans-serif,13'", "svg");
    g_autofree char *png = script_for(
        plot, "pngcairo size 1140,750 font 'sans,10' fontscale 1.4 linewidth 1.5 pointscale 1.5",
        "png");
    g_autofree char *both = g_strconcat(svg, "reset\n", png, NULL),
                    *file = g_strconcat(plot->name, ".gp", NULL), *complaint = NULL;
    g_autoptr(GError) error = NULL;
    int status = -1;
    if (!interrupted() && write_in(job->folder, plot->name, "dat", plot->data->str, &error) &&
        write_in(job->folder, plot->name, "gp", both, &error))
        g_spawn_sync(job->folder, (char *[]){"gnuplot", "--default-settings", file, NULL}, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &complaint,
                     &status, &error);
    if (status == 0 && is_whole(job->folder, plot->name, "svg", "</svg>") &&
        is_whole(job->folder, plot->name, "png", "IEND"))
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
