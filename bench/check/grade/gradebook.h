/* Filling in the sheet that Canvas or Moodle exports, so that it can be imported again. */
#ifndef GRADE_GRADEBOOK_H
#define GRADE_GRADEBOOK_H

#include "check/grade/intake/layout.h"
#include "check/grade/mark.h"
#include "check/grade/sheet.h"

typedef struct {
    sheet grid;
    const layout *system;
    size_t grade_column, comment_column;      /* 0 if there is none for comments */
    const char *maximum;                      /* the points possible, as written; "" if not given */
    GPtrArray *without_hand_in, *without_row; /* names, once it is filled */
} gradebook;

/* Fails unless it is such a sheet. `column` is the assignment's heading, or NULL to find it. */
void gradebook_open(gradebook *book, const char *path, const char *column);
void gradebook_clear(gradebook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gradebook, gradebook_clear)

/* `source` is where the hand-ins came from, which tells what their ids are. */
void gradebook_fill(gradebook *book, const GPtrArray *marks, const layout *source);

#endif
