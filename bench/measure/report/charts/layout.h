/* Where a chart's frame and texts go, in pixels from the top left. gnuplot can label lines only in
 * a key, and cannot keep labels apart, so that is done here. */
#ifndef CHARTS_LAYOUT_H
#define CHARTS_LAYOUT_H

#include "measure/report/charts/chart.h"

enum { WIDE = 680, NARROW = 360, FONT_SIZE = 13 };

typedef struct {
    double left, top, right, bottom;
} box;

typedef struct {
    double x, y;
} pixel;

typedef enum { TITLE_TEXT, SMALL_TEXT, MARGIN_LABEL, END_LABEL } text_kind;

typedef struct {
    text_kind kind;
    const char *text;
    double x, y;    /* of its left end, at half its height */
    size_t style;   /* of a label's line */
    pixel from, to; /* a thread that leads from the line to its label; or one point, for none */
} placed_text;

typedef struct {
    double width, height;
    box frame;
    bounds range; /* of the axes */
    GArray *texts;
} chart_layout;

chart_layout lay_out(const chart *plot, double width);

/* An estimate, as the reader's font is not known. */
double text_width(const char *text);

#endif
