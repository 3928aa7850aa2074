/* The zip that Gradescope builds its grading image from. Its scripts are autograder_*.sh. */
#ifndef GRADE_AUTOGRADER_H
#define GRADE_AUTOGRADER_H

#include "check/judge.h"

/* Returns the languages that it sets up, divided by spaces. The caller frees them. */
char *save_autograder(const grading *how, const char *visibility, const char *path);

#endif
