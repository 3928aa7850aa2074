/* Timing guests in turn with our own solvers. A solution must be watched by a process that has no
 * other children, so each guest has a host: a copy of this program that waits to be asked. */
#ifndef MEASURE_TURNS_H
#define MEASURE_TURNS_H

#include "measure/guest.h"

/* Adds a contender to a run that is planned, and not yet begun. */
void invite_guest(experiment *run, const guest *who);

/* For a guest's row that is still ROW_OK: the untimed pass, and one round's sample. */
void enter_guest(const experiment *run, bench_row *row);
void time_guest(const experiment *run, bench_row *row, size_t round);

/* Adds an empty row on `list` for each guest. */
void add_guest_rows(const experiment *run, const test_list *list, GArray *rows);

/* Waits until the hosts have cleaned up. */
void dismiss_guests(experiment *run);

#endif
