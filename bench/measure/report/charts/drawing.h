/* Charts as files, drawn by gnuplot with scripts/lines.gp, cells.gp and texts.gp. */
#ifndef CHARTS_DRAWING_H
#define CHARTS_DRAWING_H

#include "measure/report/charts/chart.h"

/* Fails now, before any long work, if gnuplot is missing. */
void require_gnuplot(void);

/* Writes NAME.svg, .png, .pdf and .csv into `folder`, and NAME.narrow.svg for phones, on all cores.
 * Returns what went wrong, or NULL. The caller frees that. */
char *draw_charts(const GPtrArray *charts, const char *folder);

#endif
