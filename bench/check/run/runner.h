/* One solution, built and waiting for cases.
 *
 * A driver first says "ready", or "build-error TEXT". A request is one line: a number of calls,
 * then for each BEGIN TARGET N and the N words. The driver makes the calls in one fresh state, and
 * replies for the last with "answer NANOSECONDS VALUE" or "crash TEXT". */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "check/run/languages.h"
#include "check/run/process.h"
#include "check/run/sandbox.h"

typedef struct {
    const judge *rules; /* NULL: detect it */
    double time_limit;
    bool sanitize;
    uint64_t seed;
    const sandbox *box;
} run_options;

enum { DEFAULT_TIME_LIMIT = 2 };

typedef enum { READY, BUILD_FAILED, CANNOT_RUN } readiness;

typedef struct {
    run_options options;
    const language *written_in;
    readiness state;
    char *problem;        /* unless READY */
    bool lacks_a_return;  /* so the compiler warned */
    bool may_be_leetcode; /* although it was taken for Programmers */
    char *folder;
    GPtrArray *shown; /* paths that the sandbox must let it read */
    process driver;
} runner;

typedef enum { ANSWERED, CRASHED, TOO_SLOW, TOO_LARGE } outcome_kind;

typedef struct {
    outcome_kind kind; /* TOO_LARGE: it ran out of memory */
    bool is_number;
    int64_t number;
    double nanoseconds;
    char text[400]; /* the value as its language prints it, or what happened */
} outcome;

/* Builds the file at `path`, or, if `is_command`, readies that shell command. See process_start
 * for where this may be called. */
void runner_start(runner *run, const char *path, bool is_command, const run_options *options);
void runner_clear(runner *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(runner, runner_clear)

/* Runs `input` in a fresh state: after `earlier`, unless that is NULL. If the checker itself
 * fails, run->state says so and the outcome means nothing. */
outcome runner_call(runner *run, const puzzle *earlier, const puzzle *input);

/* For calls.c. Each returns whether the solution is still READY. */
bool start_driver(runner *run);
bool give_up(runner *run, readiness state, const char *format, ...) G_GNUC_PRINTF(3, 4);

static inline bool returned(const outcome *result, int64_t number) {
    return result->kind == ANSWERED && result->is_number && result->number == number;
}

#endif
