/* Which of a student's files are the solution. The choice never depends on how well they do. */
#ifndef INTAKE_CHOICE_H
#define INTAKE_CHOICE_H

#include "check/grade/intake/hand_in.h"
#include "check/source/submission.h"

typedef struct {
    submission work;     /* its `files` are empty if there is nothing to grade */
    bool has_entry;      /* one of them defines what the problem calls */
    vector *notes;       /* a sentence for each choice that was not clear */
    GPtrArray *left_out; /* every other file of the hand-in */
} choice;

/* `rules` may be NULL. */
choice choose_files(const hand_in *work, const problem *rules);
void choice_clear(choice *made);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(choice, choice_clear)

#endif
