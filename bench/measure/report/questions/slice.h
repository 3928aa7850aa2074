/* One family's lists along the branching factor or the depth, with the other held still. */
#ifndef QUESTIONS_SLICE_H
#define QUESTIONS_SLICE_H

#include "measure/grid.h"
#include "measure/report/questions/finding.h"

typedef struct {
    const experiment *run;
    grid_axis axis;
    GPtrArray *lists;   /* at least two */
    GPtrArray *solvers; /* the textbook's, as far as the run has them */
    const char *where;
} slice;

void for_each_slice(const experiment *run, grid_axis axis,
                    void (*visit)(const slice *along, finding *out), finding *out);

/* The contender's row on list number `place`, or NULL. */
const bench_row *row_in_slice(const slice *along, size_t place, bench_row contender);

/* Its finished row that is furthest along, or nearest the start; or NULL. */
const bench_row *end_row(const slice *along, bench_row contender, bool last);

/* "b", and "b = 4" */
const char *letter_of(grid_axis axis);
const char *place_in_words(const slice *along, const test_list *list);

/* `name` ends the name of its files. */
chart *slice_chart(const slice *along, const char *name, measure what);
void draw_along(const slice *along, bench_row contender, measure what, chart *plot);

#endif
