/* The timed rounds. Everyone takes a turn in each, so a slow moment falls on all alike. */
#ifndef MEASURE_TIMING_H
#define MEASURE_TIMING_H

#include "measure/arena.h"

typedef struct timer timer;

/* For the rows that are ROW_OK after their untimed pass. They must stay where they are. */
timer *timer_new(arena *place, bench_row *rows, size_t count);

/* Takes rounds until that many are done. */
void timer_advance(timer *clock, size_t rounds);

/* Takes the remaining rounds, fills in the rows' times, and frees the timer. */
void timer_finish(timer *clock);

/* Fills in a row's times from its samples and its counts. */
void summarize_times(bench_row *row);

#endif
