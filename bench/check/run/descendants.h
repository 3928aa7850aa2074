/* All the processes below this one, wherever they have moved. Linux only: elsewhere there seem to
 * be none, which leaves the time and output limits and the process group. */
#ifndef RUN_DESCENDANTS_H
#define RUN_DESCENDANTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t processes, threads;
    uint64_t bytes; /* resident */
    double seconds; /* of processor time, with that of the children that they have waited for */
} usage;

/* Makes orphans come to this process, and not to init. */
void adopt_descendants(void);

usage measure_descendants(void);

/* Whether any of their threads is running, or would be if the machine had time for it. */
bool descendants_want_to_run(void);

/* Returns once they are all gone. */
void end_descendants(void);

#endif
