/* Some code, built and waiting for requests. What a request means is the caller's business.
 *
 * A driver reads requests on descriptor 3, a line each, and replies on 4. It first says "ready", or
 * "build-error TEXT". To a request it says "answer NANOSECONDS VALUE" or "crash TEXT". A whole
 * program has program.sh for its driver: a request is its arguments, and its output is the answer.
 */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "check/core/trial/subject.h"
#include "check/run/sandbox.h"
#include "check/source/assembly.h"

/* More modes, beside those in subject.h. place.c describes them. */
enum { TRACED = 16, SAMPLED = 32 };

typedef struct {
    size_t memory_mib; /* 0: the default */
    bool sanitize;
    bool unoptimized; /* so that each instruction has its own line of the source */
    unsigned modes;   /* to start in. A request in other modes has to start the driver again */
    const sandbox *box;
    const file_set
        *edits; /* NULL, or copies of the main file, named by number, for sift.sh to build */
} run_options;

/* A driver stops an edit itself where it can, which spares starting again. The runner's own limit
 * is then this much later. */
#define SPARE_SECONDS 0.25

typedef struct {
    const char *line;
    double seconds;
    unsigned modes;
    const char *input;    /* a whole program's standard input, or NULL */
    const file_set *data; /* files of the plan's data to replace, or NULL */
    size_t edit;          /* which of the edits to run */
} driver_request;

typedef struct runner runner;

/* It must be freed before the current region is closed. See process_start for where this may be
 * called. A runner that starts or is asked stops the
 * driver of any other, which starts again when it is next asked. */
runner *runner_start(const build_plan *plan, const run_options *options);
void runner_free(runner *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(runner, runner_free)

/* `given.shown` is the driver's bare text, and is valid until the next request. */
outcome runner_ask(runner *run, const driver_request *asked);

readiness runner_state(const runner *run);

/* Why it is not READY. */
const char *runner_trouble(const runner *run);

/* What the compiler printed, or NULL if none was run. */
const char *runner_build_output(const runner *run);

/* What was printed during the last request. */
const char *runner_printed(const runner *run);

/* Where a shell command, which starts elsewhere, finds that file. */
const char *runner_data_path(const runner *run, const char *name);

/* A copy without the name of the scratch folder, which differs from run to run. */
char *without_scratch(const runner *run, const char *text);

#endif
