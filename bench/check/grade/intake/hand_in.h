/* What one student handed in. */
#ifndef INTAKE_HAND_IN_H
#define INTAKE_HAND_IN_H

#include "check/core/base/text.h"
#include "check/grade/intake/layout.h"
#include "support/file_set.h"
#include "support/omission.h"

typedef struct {
    const layout *source; /* which tells what kind of number `id` is */
    char *folder;         /* of the download, in which it lies */
    char *student;
    char *id;    /* or NULL */
    char *login; /* a user name or an address, or NULL */
    char *team;  /* what the download calls it, if it was shared out to its members; or NULL */
    char *when;  /* it was handed in, or NULL */
    bool late;
    size_t row; /* in the gradebook, or 0 */

    /* The members of a team share these three. */
    file_set *files;     /* the sources, in UTF-8 */
    GHashTable *order;   /* the upload_order of each, by its name */
    GPtrArray *left_out; /* all other files */

    size_t replaced; /* how many uploads of code a later one has replaced */
    vector *notes;   /* sentences about it, for the student and the instructor */
} hand_in;

hand_in *hand_in_new(const placement *place);
void hand_in_free(void *work);

/* The same work, for a member of the team. */
hand_in *hand_in_share(const hand_in *work, const char *student, const char *id);

/* By student, and namesakes by id. */
void sort_hand_ins(GPtrArray *hand_ins);

#endif
