/* The mistakes that the checker can name. A new one is an entry in causes.c, and a pitfall. */
#ifndef EXPLAIN_CAUSES_H
#define EXPLAIN_CAUSES_H

#include "check/explain/models.h"
#include "check/trial/trial.h"

typedef enum {
    WRONG_EVERYWHERE,
    WRONG_WITHOUT_A_LADDER,
    WRONG_WITH_A_LADDER,
    CRASHES,
    IS_SLOW,
    FAILS_WHEN_REPEATED
} symptom;

typedef struct {
    const trial *job;
    GPtrArray *all, *wrong; /* the observations of one kind, and the wrong ones among them */
    bool walks_every_path;
} evidence;

typedef struct {
    const char *id; /* short and stable, for grouping */
    symptom shown;
    const char *sentence; /* what to do about it; {none} is how the problem says "no ladder" */
    /* It is named if `holds` is true of each wrong answer, and the model gives all its answers. */
    bool (*holds)(const evidence *known, const observation *one);
    model *wrong_algorithm;
    bool on_right_answers_too; /* `holds` must be true of those as well */
    bool numbers_only;         /* it cannot be the cause where the answer is a ladder */
} cause;

/* The first that fits is named. It ends with a row of zeros. */
extern const cause causes[];

#endif
