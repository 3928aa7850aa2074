/* What the checker concludes of one submission. docs/checking.md explains each kind. */
#ifndef CORE_VERDICT_H
#define CORE_VERDICT_H

#include "check/core/trial/trial.h"

/* From best to worst: of a problem's parts, the worst decides. */
typedef enum {
    VERDICT_CORRECT,
    VERDICT_MISSING, /* a part of the lab is not written */
    VERDICT_SLOW,
    VERDICT_CRASH,
    VERDICT_WRONG,
    VERDICT_BUILD_ERROR,
    VERDICT_NOT_RUN
} verdict_kind;

/* A failure as it is shown to people. */
typedef struct {
    const char *begin, *target;
    const vector *words;    /* NULL where the list is the course's dictionary, */
    const char *dictionary; /* which has this name */
    const char *expected, *got;
    const vector *ladder;  /* a shortest one, or NULL */
    const char *objection; /* what is wrong with the answer, or NULL if there was none */
    const char *standard_input, *standard_error; /* of a whole program, or NULL */
    const char *replay;
} counterexample;

/* A group is worth its points if it is passed, or slow where that is allowed. */
typedef enum {
    GROUP_PASSED,
    GROUP_SLOW_ALLOWED,
    GROUP_TOO_SLOW,
    GROUP_CRASHED,
    GROUP_WRONG,
    GROUP_NOT_WRITTEN,
    GROUP_OUT_OF_ORDER, /* the calls of `neighbors` do not show the search that is asked for */
    GROUP_UNEARNED,     /* right, but only as a constant answer would be */
    GROUP_LEAKED
} group_outcome;

typedef struct {
    const char *name;
    group_outcome outcome;
    double score, max_score;
} group_score;

enum { MOST_LATER_CAUSES = 4 };

/* Any pointer but `notes` and `groups` may be NULL. */
typedef struct {
    const char *path, *language, *problem, *part;
    verdict_kind kind;
    bool passed, keeps_state;
    const char *cause, *explanation;
    counterexample *example;
    source_place location;  /* where it crashes or spins, or where a fix begins */
    const char *fix;        /* a unified diff */
    const char *fix_base64; /* the diff of the file's own bytes, where that is not UTF-8 */
    bool fix_is_slow;
    const char *printed,
        *call; /* of one case alone: its output and traceback, and the call as code */
    vector *notes;
    size_t cases;
    vector *groups; /* of group_score; empty unless the examination is `scored` */
    vector *parts;  /* in the lab, the verdict of each; the rest is then that of the worst */
    bool near_miss; /* of the time limit */
    double seconds; /* that it took to judge */

    /* For the search for an edit. These do not leave the process that judged it. */
    const observation *failure; /* that the example shows, or else the one case that was run */
    bool only_slow;             /* that is a heavy case, and all else was right */
    size_t slow_from;           /* the words of the smallest input that it did not finish, or 0 */
    bool never_right;           /* on any ladder of two steps or more */
    const char *later_causes[MOST_LATER_CAUSES + 1]; /* those in the notes */
} verdict;

/* False for a file that did not build, as it has no parts. */
static inline bool is_for_the_lab(const verdict *result) {
    return result->parts && result->parts->count > 0;
}

/* `explanation` may be NULL. */
verdict *verdict_new(verdict_kind kind, const char *explanation);

/* Its example and its notes can be changed without changing the original. */
verdict *verdict_copy(const verdict *result);

/* Of two parts: the worse, with what the other adds. */
verdict *verdict_of_both(verdict *earlier, verdict *later);

/* Of the lab's parts: a copy of the worst, which holds them all. */
verdict *verdict_of_parts(vector *parts);

const char *verdict_name(verdict_kind kind);

#endif
