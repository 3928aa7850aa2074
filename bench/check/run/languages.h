/* What it takes to build and run a solution in each language. The drivers are in drivers/. */
#ifndef RUN_LANGUAGES_H
#define RUN_LANGUAGES_H

#include "check/cases/puzzle.h"

/* In the commands, @ stands for the scratch folder, and a bare first word for a tool on PATH. */
typedef struct {
    const char *name;
    const char *extensions; /* each followed by a space */
    const char *tools[2];
    const char *package;         /* Debian's, for the tools */
    const char *source;          /* the name that the solution is saved under */
    const char *drivers[2];      /* embedded files that are saved beside it */
    const char *standards[2][4]; /* to compile with, in turn, on Programmers and on LeetCode */
    const char *run;             /* the driver's command, which is given the function's name */
} language;

extern const language command_language;

/* By the file's extension. NULL if it has none of ours. */
const language *language_of(const char *path);

/* Reads a source file as UTF-8, whatever it was saved as. */
GString *read_source(const char *path, GError **error);

/* By the function that it defines. NULL if it has neither judge's. */
const judge *detect_judge(const char *source);

/* Then detection may have chosen the wrong one. */
bool has_both_functions(const char *source);

#endif
