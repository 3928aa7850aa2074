/* What `ladder start` gives a student: a file to fill in, a handout, and what checks the work. */
#ifndef STARTER_STARTER_H
#define STARTER_STARTER_H

#include "check/languages/languages.h"
#include "check/problem/problem.h"

typedef struct {
    file_set *files;
    const char *own_file; /* NULL if there is no starter in that language */
    const char *check;    /* the command to run in the folder */
} starter;

starter make_starter(const problem *rules, const language *spoken);

#endif
