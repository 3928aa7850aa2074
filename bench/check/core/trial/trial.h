/* One submission, built for one part of a problem, and what it does on an input. */
#ifndef TRIAL_TRIAL_H
#define TRIAL_TRIAL_H

#include "check/core/cases/answer.h"
#include "check/problem/dialogue.h"
#include "check/source/submission.h"

typedef struct {
    const problem *rules;
    const part *asked;
    runner run;
    bool looks_for_slips;
    GStringChunk *texts; /* of its observations */
} trial;

typedef struct {
    const puzzle *input;
    int steps; /* the fewest, or NO_LADDER */
    repetition after;
    outcome_kind kind;
    double nanoseconds;
    const char *got;       /* the answer, or what happened instead */
    const char *objection; /* to the answer; NULL if it is right, or if there is none */
    bool says_none, is_number;
    int64_t number;
    int ladder_steps; /* if it gave one valid ladder, however long; else NO_LADDER */
    unsigned slips;   /* see slips.h; 0 unless the trial looks for them */
    const char *standard_input, *standard_error; /* of a whole program that failed */
} observation;

/* job->run.state says how it went. See process_start for where this may be called. */
void trial_start(trial *job, const submission *work, const problem *rules, const part *asked,
                 const run_options *options);
void trial_clear(trial *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trial, trial_clear)

/* In a fresh state; for a function, after a call on `earlier` unless that is NULL. */
observation observe_call(trial *job, const puzzle *earlier, const puzzle *input, int steps);

/* The same, alone or after what earlier_input gives. Where that is nothing, it runs alone. */
observation observe(trial *job, const puzzle *input, repetition after);

static inline bool is_right(const observation *one) {
    return one->kind == ANSWERED && !one->objection;
}

/* Is its answer that of a search that found a ladder of `steps`, or none for NO_LADDER? */
static inline bool answers_as(const part *asked, const observation *one, int steps) {
    if (steps == NO_LADDER)
        return one->says_none;
    return wants_number(asked) ? one->is_number && one->number == number_for(asked, steps)
                               : one->ladder_steps == steps;
}

#endif
