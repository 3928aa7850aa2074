/* All that the core knows of a solution. check/run/solution.c implements it with processes, and a
 * test can do so with a C function. */
#ifndef TRIAL_SUBJECT_H
#define TRIAL_SUBJECT_H

#include "check/core/cases/answer.h"

/* Ways to run a solution. They may be combined. */
enum {
    /* For experiments, which decide no verdict. No near miss is waited for, and the solution may
     * be run anew in one process. */
    HURRIED = 1,
    SHARES_STRINGS = 2, /* equal words are passed as one and the same object */
    COUNTS_WORK = 4,    /* the outcome's `worked` is wanted */
    STOPS_AT_LIMIT = 8  /* a time-out will prove nothing, so no near miss is waited for */
};

typedef struct {
    const puzzle *earlier; /* asked first in the same run, or NULL; its answer is not marked */
    const puzzle *input;
    double seconds;
    unsigned modes;
} request;

typedef enum { ANSWERED, CRASHED, TOO_SLOW, TOO_LARGE } outcome_kind;

typedef struct {
    outcome_kind kind;  /* TOO_LARGE: it ran out of memory */
    answer given;       /* unless it ANSWERED, only `shown` is set, and says what happened */
    double nanoseconds; /* of the call alone */
    double elapsed;     /* seconds on the clock, for the whole request */
    double worked;      /* seconds of processor time at the most, or 0 if that is not known */
    bool near_miss;     /* it was TOO_SLOW, but only just */
    bool must_restart;  /* so the next request will be costly */
    bool is_void;       /* the checker failed, so this means nothing */
    const char *standard_input, *standard_error; /* of a whole program, or NULL */
    size_t leaked; /* bytes that it lost as it ANSWERED, where the problem forbids that */
} outcome;

/* A line of the student's own. */
typedef struct {
    const char *file; /* its name within the submission; NULL if no place is known */
    int line;
} source_place;

/* What a closer look at a crash, a hang or a leak showed. Any of it may be NULL. */
typedef struct {
    source_place place;
    const char *crash;          /* a truer account of the crash */
    const char *sanitizer_says; /* of a crash that had none of its own */
} sighting;

typedef struct {
    bool whole_program;           /* each request starts it anew */
    bool strings_have_identity;   /* == on two strings asks whether they are one object */
    const char *deeper_recursion; /* what it could write to raise the limit, or NULL */
    bool restarts_quickly;        /* after a time-out, so that several can be afforded */
} traits;

typedef struct subject {
    outcome (*ask)(void *self, const request *asked);
    void *self;
    traits language;

    /* These two may be NULL. The second returns the same solution without the calls that test it
     * at its top level, and where the first of them is. It returns NULL if there are none. */
    sighting (*look_closer)(void *self, const request *asked, const outcome *before);
    const struct subject *(*without_test_calls)(void *self, source_place *first);
} subject;

#endif
