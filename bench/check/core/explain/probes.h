/* Extra inputs that are made to ask a failing solution one question each. */
#ifndef EXPLAIN_PROBES_H
#define EXPLAIN_PROBES_H

#include "check/core/cases/spelling.h"
#include "check/core/trial/trial.h"

enum { PROBE_CREDIT = 6000 };

typedef struct {
    trial *job;
    double deadline; /* for the trial's `elapsed` */
    unsigned modes;
    int credit; /* what may still be run: see probes.c */
    int offset; /* what it adds to the answer for every plain chain */
    /* Whether it takes two words for neighbors, as far as that has been asked. */
    text_map *pairs;
} laboratory;

/* Unless it `may_run`, every probe is NULL. */
laboratory laboratory_open(trial *job, bool may_run);

/* Lists the beginning if the problem wants that. NULL if the input is not
 * legal, if its shortest ladder is not of `steps`, or if the credit is spent. */
const observation *probe(laboratory *lab, puzzle *input, int steps);

/* For an input of the case set. */
const observation *probe_case(laboratory *lab, const puzzle *input);

/* `words` is a beginning, a target and a list, divided by spaces. They are written in a to z, and
 * fitted to the problem's alphabet and least length. */
puzzle *spelled(const laboratory *lab, const char *words);

/* No word has a choice: each is next only to the one before and the one after. */
puzzle *plain_chain(const laboratory *lab, int steps, size_t length);

/* Adds a word at that place in the list, which is next to no other. */
puzzle *with_stranger(const laboratory *lab, puzzle *input, size_t place);

/* With a stranger at each end of the list. */
puzzle *padded(const laboratory *lab, puzzle *input);

/* A plain chain with a stranger at each end of its list. */
const observation *probe_chain(laboratory *lab, int steps);

/* The same for words that are `spelled`. */
const observation *probe_words(laboratory *lab, const char *words, int steps);

/* Is it right on each plain chain of `fewest` to four steps? */
bool passes_chains(laboratory *lab, int fewest);

/* The legal length that is nearest to the one wanted. */
size_t legal_length(const laboratory *lab, size_t wanted);

/* Is its answer that for a ladder of `steps`, give or take the offset? */
bool counts(const laboratory *lab, const observation *one, int steps);

/* Each is false of NULL. */
static inline bool passes(const laboratory *lab, const observation *one) {
    return one && (lab->offset ? counts(lab, one, one->steps) : is_right(one));
}

static inline bool answers_wrongly(const laboratory *lab, const observation *one) {
    return one && one->run.kind == ANSWERED && !passes(lab, one);
}

#endif
