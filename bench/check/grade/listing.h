/* Every file of the download, and what becomes of it. */
#ifndef GRADE_LISTING_H
#define GRADE_LISTING_H

#include "check/grade/gradebook.h"
#include "check/grade/mark.h"

/* For --dry-run. `book` may be NULL. */
void print_listing(const GPtrArray *marks, const gradebook *book, bool as_json);

/* The members of a student's JSON that are known before anything runs. */
json_t *hand_in_to_json(const mark *one);

#endif
