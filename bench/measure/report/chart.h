/* Charts, drawn by gnuplot as NAME.svg and NAME.png. The scripts are scripts/lines.gp and heat.gp.
 */
#ifndef REPORT_CHART_H
#define REPORT_CHART_H

#include "measure/statistics.h"

#include <glib.h>

typedef enum { COUNT_AXIS, TIME_AXIS, BYTES_AXIS, RATIO_AXIS } axis_unit;

typedef struct {
    char *name, *title;
    const char *script, *x_label, *y_label;
    axis_unit unit;
    bool linear_x;
    GString *data, *styles; /* for a heat map, `styles` is unused */
    char *next_series;      /* its heading is written with its first point */
    size_t next_style, series, over_budget;
    double least_x, most_x, least_y, most_y;
} chart;

/* A chart of lines on log axes. Its name, title and labels must be our own text, not a user's. */
chart *chart_new(const char *name, const char *title, const char *x_label, const char *y_label,
                 axis_unit unit);
void chart_free(chart *plot);

/* Starts a line. `style` picks its color and marker. `name` may be a user's text. */
void chart_series(chart *plot, const char *name, size_t style);
void chart_point(chart *plot, double x, estimate y);

/* Marks the place in a band above the data, never as a value. */
void chart_over_budget(chart *plot, double x);

/* Turns the chart into a heat map. A `ratio` of NAN is over budget. Labels must be our own text. */
void chart_cell(chart *plot, size_t column, size_t row, const char *column_name,
                const char *row_name, double ratio);

static inline estimate exactly(double value) {
    return (estimate){value, value, value};
}

static inline bool chart_is_empty(const chart *plot) {
    return !(plot->most_y > 0);
}

/* Fails now, before any long work, if gnuplot is missing. */
void require_gnuplot(void);

/* Draws into `folder`, on all cores. Returns what went wrong, or NULL. The caller frees that. */
char *draw_charts(const GPtrArray *charts, const char *folder);

#endif
