/* The sheet that Canvas or Moodle exports: its students, and the assignment's column. */
#ifndef GRADE_GRADEBOOK_H
#define GRADE_GRADEBOOK_H

#include "check/grade/intake/layout.h"
#include "check/grade/sheet.h"

typedef struct {
    sheet grid;
    const char *path;
    const layout *system;
    size_t id_column;                    /* Canvas has the name before it, and Moodle after it */
    size_t grade_column, comment_column; /* 0 if there is none for comments */
    const char *maximum;                 /* the points possible, as written; "" if not given */
} gradebook;

/* Fails unless it is such a sheet. */
void gradebook_open(gradebook *book, const char *path);
void gradebook_clear(gradebook *book);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gradebook, gradebook_clear)

/* `title` is from --column, or NULL to find it. Fails unless the column is certain, and takes
 * points. */
void gradebook_choose_column(gradebook *book, const char *title);

static inline const char *heading_of(const gradebook *book, size_t column) {
    return sheet_cell(&book->grid, 0, column);
}

/* Does it have such a column, or no assignment yet, so that one would be added? */
bool gradebook_can_fill(const gradebook *book, const char *heading);

/* The student's number in that system, or "" in a row that is no student's. Like a cell, each of
 * these two lasts as long as the program. */
const char *id_in_row(const gradebook *book, size_t row);
const char *name_in_row(const gradebook *book, size_t row);

/* From each id to its name, for reading Canvas's file names. The caller frees it. */
GHashTable *canvas_users_in(const gradebook *book);

#endif
