/* All the processes below this one, wherever they have moved. Linux only: elsewhere there seem to
 * be none, which leaves the time and output limits and the process group. */
#ifndef RUN_DESCENDANTS_H
#define RUN_DESCENDANTS_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t processes, threads;
    uint64_t bytes; /* resident */
} usage;

/* Makes orphans come to this process, and not to init. */
void adopt_descendants(void);

usage measure_descendants(void);

/* Returns once they are all gone. */
void end_descendants(void);

#endif
