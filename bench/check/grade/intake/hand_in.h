/* What one student handed in. */
#ifndef GRADE_HAND_IN_H
#define GRADE_HAND_IN_H

#include "support/file_set.h"

typedef struct {
    char *student;
    char *id;    /* the course system's number for the student, or NULL */
    char *login; /* a user name or an address, or NULL */
    char *when;  /* it was handed in, or NULL */
    bool late;
    file_set *files;
    GPtrArray *passed_over; /* names of the files that are not source code */
    GPtrArray *notes;       /* sentences about it, for the student and the instructor */
    char *fault;            /* what could not be unpacked, or NULL */
    bool fault_is_ours;     /* the student is not to blame for it */
} hand_in;

hand_in *hand_in_new(const char *student, const char *id);
void hand_in_free(void *work);

/* The same work, for another member of the team. */
hand_in *hand_in_share(const hand_in *work, const char *student, const char *id);

/* Undoes the "-1" and " (1)" that Canvas and browsers add to a name that is taken. */
void restore_file_names(hand_in *work, bool from_canvas);

#endif
