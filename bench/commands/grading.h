/* What `check` and `bench --with` share: from the options to the verdicts. */
#ifndef COMMANDS_GRADING_H
#define COMMANDS_GRADING_H

#include "check/verdict.h"
#include "commands/command.h"

typedef struct {
    const char *problem, *program;
    double time_limit;
    bool allow_slow, sanitize, require_sandbox;
} grading_choices;

/* Opens the sandbox; without one it says so, or fails under --require-sandbox. */
grading grading_options(const grading_choices *given, sandbox *box);

/* A verdict for each path. Finishes after Ctrl-C. */
json_t *grade_all(const GPtrArray *paths, const grading *how, size_t at_once);

/* 0 if all passed, 2 if any was not run, and otherwise 1. */
int exit_code_of_verdicts(const json_t *verdicts);

#endif
