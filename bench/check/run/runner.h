/* Some code, built and waiting for requests. What a request means is the caller's business.
 *
 * A driver reads requests on descriptor 3, a line each, and replies on 4. It first says "ready", or
 * "build-error TEXT". To a request it says "answer NANOSECONDS VALUE" or "crash TEXT". A whole
 * program has program.sh for its driver: a request is its arguments, and its output is the answer.
 */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "check/languages/languages.h"
#include "check/run/process.h"
#include "check/run/sandbox.h"

typedef struct {
    double time_limit;
    size_t memory_mib; /* 0: the default */
    bool sanitize;
    bool unoptimized; /* so that each instruction has its own line of the source */
    /* For experiments, which decide no verdict: no near miss is waited for, and a driver may run
     * the solution anew in one process. */
    bool hurried;
    const sandbox *box;
    /* NULL, or copies of the main file, named by number. sift.sh then builds them all, and each
     * request runs the one that the data file chosen-edit names, with its milliseconds of CPU. */
    const file_set *edits;
} run_options;

/* It is read only while the runner starts. */
typedef struct {
    const language *written_in; /* NULL for a shell command */
    const char *command;
    const file_set *code;         /* all that is built or included */
    const file_set *data;         /* what it finds in the folder where it starts */
    const char *const *variables; /* NAME=value, for the language's scripts */
    const char *const *libraries; /* the only ones allowed, or NULL */
    bool whole_program;
} build_plan;

typedef enum { READY, BUILD_FAILED, CANNOT_RUN } readiness;

typedef struct {
    run_options options;
    const language *written_in;
    bool whole_program;
    bool near_miss; /* some request was over the time limit, but only just */
    readiness state;
    char *trouble;      /* unless READY */
    char *build_output; /* the compiler's warnings */
    char *folder;
    char **libraries;
    GPtrArray *variables;
    GPtrArray *shown; /* paths that the sandbox must let it read */
    GPtrArray *links; /* to its data */
    GString *reply;
    process driver;
} runner;

typedef enum { ANSWERED, CRASHED, TOO_SLOW, TOO_LARGE } outcome_kind;

typedef struct {
    outcome_kind kind; /* TOO_LARGE: it ran out of memory */
    double nanoseconds;
    const char *text; /* the answer, or what happened; valid until the next request */
} outcome;

/* See process_start for where this may be called. */
void runner_start(runner *run, const build_plan *plan, const run_options *options);
void runner_clear(runner *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(runner, runner_clear)

/* For the next request: replaces a file of the plan's data, or a whole program's standard input. */
void runner_set_data(runner *run, const char *name, const char *text);
void runner_set_input(runner *run, const char *text);

/* For the language's scripts and driver, which start afresh at the next request. "" unsets it. */
void runner_set_variable(runner *run, const char *name, const char *value);

void runner_set_hurried(runner *run, bool hurried);

/* Where a shell command, which starts elsewhere, finds that file. The caller frees it. */
char *runner_data_path(const runner *run, const char *name);

/* If the checker itself fails, run->state says so and the outcome means nothing. */
outcome runner_ask(runner *run, const char *request);

/* A copy without the name of the scratch folder, which differs from run to run. */
char *without_scratch(const runner *run, const char *text);

/* Each returns whether the code is still READY. */
bool give_up(runner *run, readiness state, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool start_driver(runner *run);
bool check_for_missing_library(runner *run, const char *complaint);

#endif
