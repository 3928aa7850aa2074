/* Running jobs in processes of their own, so that whatever one does, the others go on. */
#ifndef RUN_WORKERS_H
#define RUN_WORKERS_H

#include <glib.h>
#include <jansson.h>

typedef json_t *job_function(size_t number, const void *data);

/* Returns an array with each job's result, or null for a job whose process failed. After Ctrl-C
 * it starts no more, and waits for the running ones to clean up. `doing` labels the progress. */
json_t *run_in_workers(job_function *job, const void *data, size_t jobs, size_t at_once,
                       const char *doing);

#endif
