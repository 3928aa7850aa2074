/* Running many edited copies of one file cheaply: from one build and in one driver where the
 * language has a sift.sh, and else one after another. What passes here is not yet proven. */
#ifndef FIX_SIEVE_H
#define FIX_SIEVE_H

#include "check/core/trial/trial.h"

/* The file that is edited, and how its submission is run. */
typedef struct {
    const submission *work;
    const char *name;
    const problem *rules;
    const part *asked; /* the part that failed */
    run_options running;
} patient;

/* Builds the submission with that text for the file. */
void start_edited(trial *job, const patient *sick, const part *asked, const char *text);

typedef struct {
    const patient *sick;
    const char *const *texts;
    size_t count;
    bool together; /* all are in one build */
    size_t built;  /* otherwise: which one is, or `count` */
    trial job;
} sieve;

/* `texts` must outlive it, and the first must be one that builds. No other trial may run while it
 * does, short of sieve_pause. */
void sieve_start(sieve *mesh, const patient *sick, const char *const *texts, size_t count);
void sieve_pause(sieve *mesh);
void sieve_clear(sieve *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sieve, sieve_clear)

/* What a text does on an input, given that much CPU time. One that does not build crashes. */
observation sieve_run(sieve *mesh, size_t number, const puzzle *input, repetition after,
                      double seconds);

#endif
