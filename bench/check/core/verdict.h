/* What the checker concludes of one submission. docs/checking.md explains each kind. */
#ifndef CORE_VERDICT_H
#define CORE_VERDICT_H

#include "support/json.h"

#include <glib.h>

/* From best to worst: of a problem's parts, the worst decides. */
typedef enum {
    VERDICT_CORRECT,
    VERDICT_SLOW,
    VERDICT_CRASH,
    VERDICT_WRONG,
    VERDICT_BUILD_ERROR,
    VERDICT_NOT_RUN
} verdict_kind;

typedef struct {
    char *begin, *target;
    char **words;     /* NULL where the list is the course's dictionary, */
    char *dictionary; /* which has this name */
    char *expected, *got;
    char **ladder;   /* a shortest one, or NULL */
    char *objection; /* what is wrong with the answer, or NULL if there was none */
    char *standard_input, *standard_error; /* of a whole program, or NULL */
    char *replay;
} counterexample;

/* A line of the student's own: where it crashes or spins, or where a fix begins. */
typedef struct {
    char *file; /* its name within the submission; NULL if no place is known */
    int line;
} source_place;

/* A group is worth its points if it is passed, or slow where that is allowed. */
typedef enum {
    GROUP_PASSED,
    GROUP_SLOW_ALLOWED,
    GROUP_TOO_SLOW,
    GROUP_CRASHED,
    GROUP_WRONG,
    GROUP_UNEARNED /* right, but only as a constant answer would be */
} group_outcome;

typedef struct {
    char *name;
    group_outcome outcome;
    double score, max_score;
} group_score;

enum { MOST_LATER_CAUSES = 4 };

/* It owns all that it points to. Any pointer but `path`, `notes` and `groups` may be NULL. */
typedef struct {
    char *path, *language, *problem, *part;
    verdict_kind kind;
    bool passed, keeps_state;
    char *cause, *explanation;
    const char *later_causes[MOST_LATER_CAUSES + 1]; /* those in the notes; only --fix reads them */
    counterexample *example;
    source_place location;
    char *fix;        /* a unified diff */
    char *fix_base64; /* the diff of the file's own bytes, where that is not UTF-8 */
    bool fix_is_slow;
    char *printed, *call; /* of one case alone: its output and traceback, and the call as code */
    GPtrArray *notes;
    size_t cases;
    GArray *groups; /* of group_score; empty unless the grading is `scored` */
    bool near_miss; /* of the time limit */
    double seconds; /* that it took to judge */
} verdict;

/* `explanation` may be NULL. */
verdict *verdict_new(const char *path, verdict_kind kind, const char *explanation);
void verdict_free(verdict *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(verdict, verdict_free)

void add_note(verdict *result, const char *format, ...) G_GNUC_PRINTF(2, 3);

void set_location(verdict *result, const char *file, int line);

const char *verdict_name(verdict_kind kind);

/* What `check --json` prints. */
json_t *verdict_to_json(const verdict *result);

/* With its other members too: a verdict comes back from its worker in this form. */
json_t *verdict_to_whole_json(const verdict *result);
verdict *verdict_from_json(const json_t *object);

#endif
