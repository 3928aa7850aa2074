/* Random classes with namesakes, groups, resubmissions, sections and clutter, written as each
 * course system would write them. */
#ifndef GRADE_MADE_UP_CLASS_H
#define GRADE_MADE_UP_CLASS_H

#include "check/grade/intake/layout.h"
#include "support/random.h"

enum { MOST_PUPILS = 9 };

typedef struct {
    const char *given, *family;
    int canvas_id, participant, sid; /* from one small range, so that the kinds collide */
    int group, section;
    bool hands_in, resubmits, is_enrolled;
    const char *mark; /* in the gradebook beforehand */
} pupil;

typedef struct {
    pupil pupils[MOST_PUPILS];
    size_t count;
    bool has_groups, has_sections, is_translated;
    rng random;
} made_up_class;

made_up_class make_up_class(uint64_t seed);

/* The code that counts for a pupil says "score N", and an earlier version "score 1". */
int own_score(const made_up_class *class, size_t number);

/* Writes class.zip in the test's folder, and returns the number of files in it. */
size_t write_download(made_up_class *class, const layout *kind);

/* Writes book.csv there. It has a row for each pupil who is enrolled, in their order. */
void write_gradebook(const made_up_class *class, const layout *system);

#endif
