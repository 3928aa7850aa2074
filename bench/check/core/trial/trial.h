/* A solution on trial for one part of a problem, and what it does on an input. */
#ifndef TRIAL_TRIAL_H
#define TRIAL_TRIAL_H

#include "check/core/lab/order.h"
#include "check/core/trial/subject.h"

typedef struct {
    const problem *rules;
    const part *asked;
    const subject *solution;
    double seconds; /* for each case */
    unsigned modes;
    bool looks_for_slips;

    /* What its outcomes add up to. */
    double elapsed;
    bool near_miss, is_void;
} trial;

static inline double seconds_for(const trial *job, const puzzle *input) {
    double own = is_on_dictionary(job->rules, input) ? job->rules->dictionary_time_limit : 0;
    return own > 0 ? own : job->seconds;
}

/* Programs that read several pairs or lists often keep something from the one before. */
typedef enum { ALONE, AFTER_A_PAIR, AFTER_A_LIST } repetition;

/* How many of the small cases are also run in those ways. */
enum { REPEATED_INPUTS = 12 };

static inline bool can_repeat(const part *asked, repetition how) {
    return how == ALONE || (how == AFTER_A_PAIR ? asked->program.pair : asked->program.set);
}

/* What to ask first, to bring that out; NULL if the problem has no place for it. It follows from
 * `input` alone, so that a failure can be shrunk and replayed. */
const puzzle *earlier_input(const problem *rules, const part *asked, const puzzle *input,
                            repetition how);

typedef struct {
    const puzzle *input, *earlier;
    int steps; /* the fewest, or NO_LADDER */
    repetition after;
    outcome run;
    const char *objection; /* to the answer; NULL if it is right, or if there is none */
    int ladder_steps;      /* if it gave one valid ladder, however long; else NO_LADDER */
    unsigned slips;        /* see slips.h; 0 unless the trial looks for them */
    order_finding order;   /* in the lab; a fault in it does not make the answer wrong */
    bool is_not_written;   /* in the lab */
} observation;

static inline const observation *observation_at(const vector *seen, size_t number) {
    return seen->items[number];
}

/* Marks the answer to one request, whose shortest ladder has `steps`. */
observation *observe_request(trial *job, const request *asked, int steps);

/* Under the trial's own limit and modes. Where nothing can be asked first, it runs alone. */
observation *observe(trial *job, const puzzle *input, repetition after);

/* Under a short limit. An answer or a crash counts, but a time-out proves nothing. */
observation *observe_briefly(trial *job, const puzzle *input);

static inline bool is_right(const observation *one) {
    return one->run.kind == ANSWERED && !one->objection;
}

/* A leak fails a solution, but it has no bearing on what causes a wrong answer. */
static inline bool only_leaks(const observation *one) {
    return is_right(one) && one->run.leaked > 0;
}

/* False of NULL. */
static inline bool never_ends(const observation *one) {
    return one && (one->run.kind == TOO_SLOW || one->run.kind == TOO_LARGE);
}

/* Is its answer that of a search that found a ladder of `steps`, or none for NO_LADDER? */
static inline bool answers_as(const part *asked, const observation *one, int steps) {
    const answer *given = &one->run.given;
    if (steps == NO_LADDER)
        return given->says_none;
    return wants_number(asked) ? given->is_number && given->number == number_for(asked, steps)
                               : one->ladder_steps == steps;
}

#endif
