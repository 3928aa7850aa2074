/* The mistakes that the checker can name. A new one is an entry in causes.c, and a pitfall. */
#ifndef EXPLAIN_CAUSES_H
#define EXPLAIN_CAUSES_H

#include "check/core/explain/models.h"
#include "check/core/explain/probes.h"

/* The parts of a solution, in the order to mend them. Each gets one cause at most. */
typedef enum {
    IN_THE_NEIGHBORS,
    WRONG_EVERYWHERE,
    IN_THE_FORM,
    IN_THE_SEARCH,
    IN_THE_SET, /* of all shortest ladders */
    IN_THE_REACH,
    IN_THE_COUNT,
    WRONG_WITHOUT_A_LADDER,
    CRASHES,
    HANGS,
    IS_SLOW,
    FAILS_WHEN_REPEATED
} symptom;

typedef struct {
    laboratory *lab;
    const trial *job;
    vector *all, *wrong;   /* the observations that bear on one part, and the failures among them */
    vector *passed;        /* all the observations that it got right */
    bool walks_every_path; /* it was too slow somewhere */
    bool mishandles_none;  /* what it does with no ladder is wrong too */
} evidence;

/* What an experiment leaves behind when it succeeds. */
typedef struct {
    const observation *witness; /* the probe that shows the mistake, or NULL */
    int number;                 /* for {number} in the sentence */
    const char *letters;        /* for {letters} */
    const char *measured;       /* a sentence with figures that vary from run to run, or NULL */
} demonstration;

typedef bool observation_test(const evidence *known, const observation *one);
typedef bool cause_test(const evidence *known, demonstration *shown);
typedef bool objection_test(const evidence *known, const observation *passed,
                            const demonstration *shown);

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that entries read */
typedef struct {
    const char *id; /* short and stable, for grouping */
    symptom shown;
    /* What to do about it. {none} is how the problem says "no ladder", and {unit} what it counts.
     * {begin}, {target} and {got} are those of the input that shows it. {raise} lifts the
     * language's limit on recursion. */
    const char *sentence;
    /* It is named if `holds` is true of each failure, the model gives all its answers, the
     * experiment succeeds, and no case that was passed rules it out. Any of these may be NULL. */
    observation_test *holds;
    model *wrong_algorithm;
    cause_test *shown_by;
    objection_test *ruled_out_by;
    bool on_right_answers_too; /* `holds` must be true of those as well */
    bool one_is_enough;        /* a single failure shows it */
    bool numbers_only;         /* it cannot be the cause where the answer is a ladder */
    bool is_general;           /* the advice is true of any failure like its witness */
    bool must_return;          /* the advice does not fit a function that prints its answer */
} cause;

/* The first that fits is named. It ends with a row of zeros. */
extern const cause causes[];

#endif
