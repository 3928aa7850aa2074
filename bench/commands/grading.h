/* What the commands that judge solutions share: from the options to the verdicts. */
#ifndef COMMANDS_GRADING_H
#define COMMANDS_GRADING_H

#include "check/judge.h"
#include "commands/command.h"

typedef struct {
    const char *problem, *program, *hints, *lang, *encoding;
    double time_limit, fix_seconds;
    uint64_t memory_limit;
    bool fix, partial, allow_slow, sanitize, require_sandbox;
} grading_choices;

/* The options for the limits, and for how solutions are run. */
extern const option limit_rows[];

#define VISIBILITY_OPTION(type)                                                                    \
    OPTION(                                                                                        \
        type, visibility, TEXT, "visibility", 0, "WHEN",                                           \
        "when Gradescope shows the results: visible, hidden, after_due_date or after_published")

#define FIX_TIME_OPTION(type)                                                                      \
    OPTION(type, judging.fix_seconds, SECONDS, "fix-time", 0, "SECONDS",                           \
           "the time allowed to check a file and find a fix (default: 20 for Python and "          \
           "JavaScript, else 60)")

/* Follows --lang, or else the locale, and --encoding. Fails on one that is not known. */
void choose_language_and_encoding(const grading_choices *given);

/* "visible" for NULL. Fails on one that Gradescope does not know. */
const char *chosen_visibility(const char *name);

/* NULL for NULL. Fails on a mistake in its file. */
const problem *chosen_problem(const char *name);

grading grading_without_sandbox(const grading_choices *given);

/* Opens the sandbox; without one it says so, or fails under --require-sandbox. */
grading grading_options(const grading_choices *given, sandbox *box);

/* Makes the submission that a label stands for, in its worker. */
typedef submission opener(const char *label, const problem *rules);

/* A verdict for each label. Finishes after Ctrl-C. The caller frees the array. */
GPtrArray *judge_all(const GPtrArray *labels, opener *open, const grading *how, size_t at_once);

/* 0 if all passed, 2 if any was not run, and otherwise 1. */
int exit_code_of_verdicts(const GPtrArray *verdicts);

#endif
