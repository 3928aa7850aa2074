/* What a chart shows: lines on log axes, a heat map, or a map of winners. drawing.h turns it into
 * files. */
#ifndef CHARTS_CHART_H
#define CHARTS_CHART_H

#include "measure/statistics.h"

#include <glib.h>

typedef enum { COUNT_AXIS, TIME_AXIS, RATIO_AXIS, BYTES_AXIS } axis_unit;

/* A style picks a line's color, dash and marker. A guest's are heavy, and have colors of their own.
 * FORMULA_STYLE plus a style is a thin dotted line in that style's color. */
enum { GUEST_STYLE = 100, FORMULA_STYLE = 1000 };

typedef struct {
    double x;
    estimate y;
} chart_dot;

typedef struct {
    const char *name;
    const char *ending; /* follows the name where the line stops short: "gives up" */
    size_t style;
    GArray *dots; /* never empty */
} chart_line;

typedef struct {
    size_t column, row;
    const char *column_name, *row_name;
    double nanoseconds; /* in a heat map; NAN if it has no time */
    /* In a map of winners: a name, what follows it if there is room, and its line's style or -1. */
    const char *winner, *lead;
    int style;
} chart_cell;

/* Its texts are not its own, and must outlast it. Only `name` may not hold a user's text. */
typedef struct {
    const char *name, *title, *x_label, *y_label;
    axis_unit unit;
    bool linear_x;
    GArray *lines, *cells;
    GPtrArray *notes; /* sentences, printed below */
} chart;

chart *chart_new(const char *name, const char *title, const char *x_label, const char *y_label,
                 axis_unit unit);
void chart_free(chart *plot);

/* Adds to the last line if `line` has the same style and name, and otherwise starts one. */
void chart_point(chart *plot, chart_line line, double x, estimate y);

static inline const chart_line *line_at(const chart *plot, size_t number) {
    return &g_array_index(plot->lines, chart_line, number);
}

static inline chart_dot dot_at(const chart_line *line, size_t number) {
    return g_array_index(line->dots, chart_dot, number);
}

static inline bool chart_is_empty(const chart *plot) {
    return plot->lines->len == 0 && plot->cells->len == 0;
}

static inline bool shows_winners(const chart *plot) {
    return plot->cells->len > 0 && g_array_index(plot->cells, chart_cell, 0).winner;
}

typedef struct {
    double least_x, most_x, least_y, most_y;
} bounds;

/* Of its lines' values. */
bounds bounds_of(const chart *plot);

/* A sentence that names the lines which hide one another, or NULL. */
const char *coinciding_lines(const chart *plot);

/* Its numbers, as CSV. */
void chart_to_csv(const chart *plot, GString *out);

#endif
