/* From the files that a student uploaded, perhaps more than once, to the sources of a hand-in. */
#ifndef INTAKE_UPLOADS_H
#define INTAKE_UPLOADS_H

#include "check/grade/intake/hand_in.h"
#include "check/problem/problem.h"

/* One file of the download. What an archive holds is named below it. */
typedef struct {
    char *name;
    upload_order order;
    file_set *files;
    GPtrArray *left_out;
} upload;

upload *upload_new(const placement *place);
void upload_free(void *one);

/* Undoes the "-1" and " (1)" that Canvas and browsers add to a name that is taken, and keeps the
 * latest upload of each name. `rules` may be NULL. */
void take_uploads(hand_in *work, GPtrArray *uploads, const problem *rules);

#endif
