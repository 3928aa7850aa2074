/* Running code that cannot be trusted to stop. Every limit is enforced from outside it. */
#ifndef RUN_PROCESS_H
#define RUN_PROCESS_H

#include <glib.h>
#include <stdbool.h>

enum { DEFAULT_MEMORY_MIB = 1024, MAX_PROCESSES = 64, MAX_THREADS = 512, MAX_OUTPUT_MIB = 512 };

typedef enum {
    REPLIED,
    ENDED,
    OVER_TIME,
    OVER_MEMORY,
    OVER_PROCESSES,
    OVER_OUTPUT,
    INTERRUPTED
} process_event;

/* It reads requests on descriptor 3 and replies on 4. Its standard input is empty. */
typedef struct {
    GPid pid; /* 0 when none is running */
    int requests, replies, output;
    int status; /* as waitpid gives it, once it has ENDED */
    GString *unsent, *received;
    GString *printed;  /* the start and the end of its output since the last request */
    size_t memory_mib; /* the limit; it may be changed after the start */
    bool is_hurried;   /* it is stopped at its time limit, so no near miss is seen */
    bool near_miss;    /* the last request was OVER_TIME, but only just */
} process;

/* The limits and the clean-up cover every descendant of the calling process, so that a stray
 * child cannot slip away. So run one at a time, in a process that has no other children. */
bool process_start(process *child, const char *const *arguments, const char *const *environment,
                   const char *folder, GError **error);

/* Sends `request`, which may be empty, and waits for one line, which it puts in `reply`.
 * After any other event the process has been stopped. `seconds` are of processor time, so that
 * other work on the machine does not count against it. Sleeping has a more generous limit. */
process_event process_ask(process *child, const char *request, double seconds, GString *reply);

void process_stop(process *child);
void process_clear(process *child);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(process, process_clear)

#endif
