#include "measure/report/charts/chart.h"

#include "measure/prose.h"
#include "support/table.h"

#include <math.h>

chart *chart_new(const char *name, const char *title, const char *x_label, const char *y_label,
                 axis_unit unit) {
    chart *plot = g_new(chart, 1);
    *plot = (chart){.name = name,
                    .title = title,
                    .x_label = x_label,
                    .y_label = y_label,
                    .unit = unit,
                    .lines = g_array_new(FALSE, FALSE, sizeof(chart_line)),
                    .cells = g_array_new(FALSE, FALSE, sizeof(chart_cell)),
                    .notes = g_ptr_array_new()};
    return plot;
}

void chart_free(chart *plot) {
    for (size_t i = 0; i < plot->lines->len; i++)
        g_array_unref(line_at(plot, i)->dots);
    g_array_unref(plot->lines);
    g_array_unref(plot->cells);
    g_ptr_array_unref(plot->notes);
    g_free(plot);
}

void chart_point(chart *plot, chart_line line, double x, estimate y) {
    if (!(y.low > 0) || isinf(y.high)) /* a log axis has no place for it */
        return;
    const chart_line *last = plot->lines->len ? line_at(plot, plot->lines->len - 1) : NULL;
    if (last && last->style == line.style && g_str_equal(last->name, line.name)) {
        line = *last;
    } else {
        line.dots = g_array_new(FALSE, FALSE, sizeof(chart_dot));
        g_array_append_val(plot->lines, line);
    }
    g_array_append_vals(line.dots, &(chart_dot){x, y}, 1);
}

bounds bounds_of(const chart *plot) {
    bounds all = {INFINITY, 0, INFINITY, 0};
    for (size_t i = 0; i < plot->lines->len; i++) {
        for (size_t k = 0; k < line_at(plot, i)->dots->len; k++) {
            chart_dot dot = dot_at(line_at(plot, i), k);
            all = (bounds){fmin(all.least_x, dot.x), fmax(all.most_x, dot.x),
                           fmin(all.least_y, dot.y.value), fmax(all.most_y, dot.y.value)};
        }
    }
    return all;
}

/* Do they run within `gap` of each other at nearly all the places that both reach? */
static bool coincide(const chart_line *a, const chart_line *b, double gap) {
    size_t shared = 0, close = 0;
    for (size_t i = 0; i < a->dots->len; i++) {
        for (size_t k = 0; k < b->dots->len; k++) {
            if (dot_at(a, i).x == dot_at(b, k).x) {
                shared++;
                close += fabs(log(dot_at(a, i).y.value / dot_at(b, k).y.value)) <= gap;
            }
        }
    }
    return shared >= MIN(2, MAX(a->dots->len, b->dots->len)) && 10 * close >= 9 * shared;
}

const char *coinciding_lines(const chart *plot) {
    const double marker_height = 0.02; /* as a part of the axis */
    bounds all = bounds_of(plot);
    double gap = marker_height * log(all.most_y / all.least_y);
    g_autofree bool *named = g_new0(bool, plot->lines->len);
    g_autoptr(GPtrArray) sets = g_ptr_array_new();
    for (size_t first = 0; first < plot->lines->len; first++) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        add_phrase(names, "%s", line_at(plot, first)->name);
        for (size_t i = first + 1; i < plot->lines->len && !named[first]; i++) {
            if (!named[i] && coincide(line_at(plot, first), line_at(plot, i), gap)) {
                named[i] = true;
                add_phrase(names, "%s", line_at(plot, i)->name);
            }
        }
        if (names->len > 1)
            add_phrase(sets, sets->len ? "so do %s" : "%s lie on top of one another",
                       joined(names));
    }
    return sets->len ? phrase("%s.", clauses_joined(sets)) : NULL;
}

static table *cells_as_table(const chart *plot) {
    table *grid =
        table_new(shows_winners(plot) ? "row|column|winner" : "solver|neighbors|median_ns");
    for (size_t i = 0; i < plot->cells->len; i++) {
        const chart_cell *cell = &g_array_index(plot->cells, chart_cell, i);
        table_add(grid, "%s", cell->row_name);
        table_add(grid, "%s", cell->column_name);
        table_add(grid, "%s",
                  cell->winner               ? phrase("%s%s", cell->winner, cell->lead)
                  : isnan(cell->nanoseconds) ? ""
                                             : phrase("%.2f", cell->nanoseconds));
    }
    return grid;
}

static table *lines_as_table(const chart *plot) {
    const char *unit = plot->unit == TIME_AXIS ? " (ns)" : "";
    table *grid = table_new(phrase("line|%s|%s%s|low|high", plot->x_label, plot->y_label, unit));
    for (size_t i = 0; i < plot->lines->len; i++) {
        for (size_t k = 0; k < line_at(plot, i)->dots->len; k++) {
            chart_dot dot = dot_at(line_at(plot, i), k);
            const double numbers[] = {dot.x, dot.y.value, dot.y.low, dot.y.high};
            table_add(grid, "%s", line_at(plot, i)->name);
            for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
                table_add(grid, "%.15g", round(numbers[n] * 100) / 100);
        }
    }
    return grid;
}

void chart_to_csv(const chart *plot, GString *out) {
    g_autoptr(table) grid = plot->cells->len ? cells_as_table(plot) : lines_as_table(plot);
    table_to_csv(grid, out);
}
