/* A submission that is built for one part of a problem. It implements the core's `subject`. */
#ifndef RUN_SOLUTION_H
#define RUN_SOLUTION_H

#include "check/core/trial/trial.h"
#include "check/run/runner.h"

typedef struct {
    const submission *work;
    const problem *rules;
    const part *asked;
    run_options running;
    double time_limit; /* 0: the problem's own */
} solution_plan;

typedef struct solution {
    solution_plan plan;
    const language *spoken; /* NULL for a shell command */
    runner *run;
    subject face;
    trial job;
    size_t edit;              /* which of the plan's edits is asked */
    struct solution *bare;    /* the same without its test calls, once that is built */
    struct solution *careful; /* the same with sanitizers and no optimization, likewise */
} solution;

/* is_ready says how it went. See process_start for where this may be called. */
solution *solution_start(const solution_plan *plan);

/* With another text for one of its files. It is an experiment, and so is HURRIED. */
solution *solution_start_edited(solution_plan plan, const char *name, const char *text);

/* In the lab, one build serves every part. This starts the trial of another. */
void solution_turn_to(solution *built, const part *asked);

/* Calls the function with those very words. In the lab, they come from lab_arguments. */
outcome solution_call(solution *built, const char *begin, const char *target, const vector *words,
                      double seconds);

void solution_free(solution *built);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(solution, solution_free)

static inline bool is_ready(const solution *built) {
    return runner_state(built->run) == READY;
}

#endif
