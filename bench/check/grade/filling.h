/* Writing the scores into the gradebook, so that it can be imported again and loses nothing. */
#ifndef GRADE_FILLING_H
#define GRADE_FILLING_H

#include "check/grade/gradebook.h"
#include "check/grade/mark.h"

/* What the instructor should check before importing: a list of students under each heading. */
typedef enum { MARK_CHANGED, MARK_KEPT, WITHOUT_ROW, WITHOUT_HAND_IN, REMARKS } remark;
extern const char *const remark_headings[REMARKS];

typedef struct {
    vector *lists[REMARKS];
} filling;

filling fill_gradebook(gradebook *book, const GPtrArray *marks);

#endif
