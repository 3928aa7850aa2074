/* Judging one solution. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include "check/run/runner.h"

#include <jansson.h>

typedef struct {
    run_options running;
    const puzzle *only; /* run this one case and no others, or NULL */
    bool is_command, allow_slow;
} grading;

/* The verdict is the object that `ladder check --json` prints; docs/checking.md has its keys.
 * See process_start for where this may be called. */
json_t *grade(const char *path, const grading *how);

/* A verdict of not-run. */
json_t *not_run(const char *path, const char *why);

#endif
