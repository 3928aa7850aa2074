/* Running many edited copies of one file cheaply: from one build and in one driver where the
 * language has a sift.sh, and else one after another. What passes here is not yet proven. */
#ifndef FIX_SIEVE_H
#define FIX_SIEVE_H

#include "check/run/solution.h"

/* The file that is edited, and how its submission is run for the part that failed. */
typedef struct {
    solution_plan plan;
    const char *name;
    const vector *other_parts; /* that must be right after the edit too */
} patient;

typedef struct {
    const patient *sick;
    const char *const *texts;
    bool together; /* all are in one build */
    solution *built;
} sieve;

/* `texts` must outlive it, and the first must be one that builds. */
sieve sieve_start(const patient *sick, const char *const *texts, size_t count);
void sieve_clear(sieve *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(sieve, sieve_clear)

/* What a text does on an input, given that much CPU time. One that does not build crashes. */
const observation *sieve_run(sieve *mesh, size_t number, const puzzle *input, repetition after,
                             double seconds);

#endif
